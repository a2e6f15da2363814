import { type ComponentProps, type KeyboardEvent, useId, useRef, useState } from 'react';
import { Button } from './Button.tsx';
import styles from './forms.module.css';

type Problem = string | null | undefined;

interface TextFormProps extends Omit<ComponentProps<'input'>, 'onSubmit' | 'value'> {
  readonly label: string;
  readonly hideLabel?: boolean;
  /** Either its own button's label, or an id for the `form` attribute of a button elsewhere. */
  readonly submitLabel?: string;
  readonly formId?: string;
  /** What an empty field stands for. */
  readonly whenEmpty?: string;
  /** Empties the field once its text is accepted. */
  readonly clearOnSubmit?: boolean;
  /** Gets trimmed text that is never empty. It may give back a problem, to show under the field. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most handlers return nothing
  onSubmit(text: string): Problem | void | Promise<Problem | void>;
}

/** One line of text and its button. One Enter submits it once, whole, even in the middle of an IME's syllable. */
export function TextForm(props: TextFormProps) {
  const { label, hideLabel, submitLabel, formId, whenEmpty, clearOnSubmit, onSubmit, autoFocus, ...input } =
    props;
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const busy = useRef(false);
  const enterWhileComposing = useRef(false);
  const submitted = useRef<string | null>(null);
  const [problem, setProblem] = useState<Problem>(null);

  const submit = async () => {
    const element = field.current;
    const text = element?.value.normalize('NFC').trim() || whenEmpty;
    if (!element || !text || busy.current) return;
    busy.current = true;
    submitted.current = text;
    try {
      const found = (await onSubmit(text)) || null;
      setProblem(found);
      if (!found && clearOnSubmit) element.value = '';
    } finally {
      busy.current = false;
    }
  };

  // Some IMEs send one Enter, which only ends the syllable; others follow it with a second, plain one.
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>) => {
    const isEnter = event.key === 'Enter' || event.code === 'Enter';
    const { isComposing } = event.nativeEvent;
    enterWhileComposing.current = isEnter && isComposing;
    if (!isEnter || isComposing) return;
    event.preventDefault();
    if (submitted.current !== event.currentTarget.value.normalize('NFC').trim()) void submit();
  };

  return (
    <form
      id={formId}
      className={styles.field}
      onSubmit={(event) => {
        event.preventDefault();
        if (!enterWhileComposing.current) void submit();
      }}
    >
      <label htmlFor={id} className={hideLabel ? 'sr-only' : styles.label}>
        {label}
      </label>
      <div className={styles.textRow}>
        <input
          id={id}
          ref={field}
          autoComplete="off"
          enterKeyHint="done"
          data-autofocus={autoFocus || undefined}
          aria-invalid={Boolean(problem)}
          aria-describedby={`${id}problem`}
          onKeyDown={onKeyDown}
          onKeyUp={() => {
            submitted.current = null;
          }}
          onInput={() => setProblem(null)}
          onCompositionEnd={() => {
            if (enterWhileComposing.current) void submit();
            enterWhileComposing.current = false;
          }}
          {...input}
        />
        {submitLabel && (
          <Button type="submit" variant="primary">
            {submitLabel}
          </Button>
        )}
      </div>
      <p id={`${id}problem`} role="alert" className={styles.problem}>
        {problem}
      </p>
    </form>
  );
}
