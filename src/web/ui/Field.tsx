import styles from './forms.module.css';
import { LabelledInput, type LabelledInputProps } from './LabelledInput.tsx';

interface FieldProps extends Omit<LabelledInputProps, 'onChange'> {
  onChange(text: string): void;
}

/** One line of text, in a form that has its own button. */
export function Field({ onChange, ...input }: FieldProps) {
  return (
    <div className={styles.field}>
      <LabelledInput onChange={({ target }) => onChange(target.value)} {...input} />
    </div>
  );
}
