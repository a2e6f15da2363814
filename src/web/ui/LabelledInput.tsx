import { type ComponentProps, useId } from 'react';
import styles from './forms.module.css';

export interface LabelledInputProps extends ComponentProps<'input'> {
  readonly label: string;
  readonly hideLabel?: boolean;
  /** What is wrong with what has been typed. */
  readonly problem?: string | false | null;
  /** Shown in the problem's place, when there is none. */
  readonly notice?: string | false;
}

/** The parts of a text field. `children` go beside the input. */
export function LabelledInput({ label, hideLabel, problem, notice, children, ...input }: LabelledInputProps) {
  const id = useId();
  return (
    <>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : styles.label}>
        {label}
      </label>
      <div className={styles.textRow}>
        <input
          id={id}
          dir="auto"
          autoComplete="off"
          aria-invalid={Boolean(problem)}
          aria-describedby={`${id}problem`}
          {...input}
        />
        {children}
      </div>
      <p id={`${id}problem`} role="alert" className={styles.problem}>
        {problem || notice}
      </p>
    </>
  );
}
