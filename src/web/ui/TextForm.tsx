import { type KeyboardEvent, type RefObject, useRef, useState } from 'react';
import { Button } from './Button.tsx';
import styles from './forms.module.css';
import { LabelledInput, type LabelledInputProps } from './LabelledInput.tsx';
import { useControlTexts } from './texts.ts';

type Problem = string | null | undefined;

interface TextFormProps extends Omit<LabelledInputProps, 'onSubmit' | 'value' | 'problem' | 'notice'> {
  /** Either its own button's label, or an id for the `form` attribute of a button elsewhere. */
  readonly submitLabel?: string;
  readonly formId?: string;
  /** What an empty field stands for. */
  readonly whenEmpty?: string;
  /** Empties the field at once and keeps the keyboard, for the next line. A text that is refused comes back. */
  readonly clearOnSubmit?: boolean;
  /** Keeps what is typed while the form is not shown. */
  readonly draft?: RefObject<string>;
  /** Gets trimmed text that is never empty. It may give back a problem, to show under the field. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most handlers return nothing
  onSubmit(text: string): Problem | void | Promise<Problem | void>;
}

/**
 * An iPhone carries Korean's last syllable into an emptied field, unless the focus has been elsewhere.
 * It goes by way of another field, so that the keyboard stays up.
 */
function emptyAndFocus(field: HTMLInputElement): void {
  const other = Object.assign(document.createElement('input'), { className: 'sr-only' });
  field.after(other);
  other.focus({ preventScroll: true });
  field.value = '';
  field.focus({ preventScroll: true });
  other.remove();
}

/** One line of text and its button. One Enter submits it once, whole, even in the middle of an IME's syllable. */
export function TextForm(props: TextFormProps) {
  const { submitLabel, formId, whenEmpty, clearOnSubmit, draft, onSubmit, autoFocus, ...input } = props;
  const t = useControlTexts();
  const field = useRef<HTMLInputElement>(null);
  const busy = useRef(false);
  const enterWhileComposing = useRef(false);
  const submitted = useRef<string | null>(null);
  const [firstDraft] = useState(draft?.current);
  const [problem, setProblem] = useState<Problem>(null);

  const [isFull, setFull] = useState(false);

  const keepDraft = ({ value }: HTMLInputElement) => {
    if (draft) draft.current = value;
  };

  const sendLine = async (element: HTMLInputElement, text: string) => {
    emptyAndFocus(element);
    setFull(false);
    keepDraft(element);
    const found = await onSubmit(text);
    if (!found) return;
    setProblem(found);
    element.value = `${text} ${element.value}`.trimEnd();
    keepDraft(element);
  };

  const submit = async () => {
    const element = field.current;
    const text = element?.value.normalize('NFC').trim() || whenEmpty;
    if (!element || !text || busy.current) return;
    submitted.current = text;
    if (clearOnSubmit) return sendLine(element, text);
    busy.current = true;
    try {
      setProblem((await onSubmit(text)) || null);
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
      <LabelledInput
        ref={field}
        enterKeyHint="done"
        defaultValue={firstDraft}
        data-autofocus={autoFocus || undefined}
        problem={problem}
        notice={isFull && t('full', { most: input.maxLength })}
        onKeyDown={onKeyDown}
        onKeyUp={() => {
          submitted.current = null;
        }}
        onInput={({ currentTarget }) => {
          setProblem(null);
          setFull(currentTarget.value.length === input.maxLength);
          keepDraft(currentTarget);
        }}
        onCompositionEnd={() => {
          const isEntered = enterWhileComposing.current;
          enterWhileComposing.current = false;
          if (isEntered) void submit();
        }}
        {...input}
      >
        {submitLabel && (
          // Taking the focus would drop a phone's keyboard.
          <Button type="submit" variant="primary" onMouseDown={(event) => event.preventDefault()}>
            {submitLabel}
          </Button>
        )}
      </LabelledInput>
    </form>
  );
}
