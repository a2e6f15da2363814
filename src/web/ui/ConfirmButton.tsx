import { type ComponentProps, useState } from 'react';
import { Button } from './Button.tsx';
import { Confirm } from './Dialog.tsx';

interface ConfirmButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick' | 'children'> {
  readonly label: string;
  /** The dialog's heading, if the label does not say enough. It is then also the button's name. */
  readonly title?: string;
  /** What will happen. */
  readonly text: string;
  onConfirm(): void;
}

/** A button for something that cannot be undone, which asks first. It does what it asked about, even if the page has changed since. */
export function ConfirmButton({ label, title, text, onConfirm, ...button }: ConfirmButtonProps) {
  const [asked, setAsked] = useState<Pick<ConfirmButtonProps, 'text' | 'onConfirm'> | null>(null);
  return (
    <>
      <Button size="small" aria-label={title} onClick={() => setAsked({ text, onConfirm })} {...button}>
        {label}
      </Button>
      <Confirm
        open={asked !== null}
        danger
        title={title ?? label}
        confirmLabel={label}
        onConfirm={asked?.onConfirm ?? onConfirm}
        onClose={() => setAsked(null)}
      >
        <p>{asked?.text ?? text}</p>
      </Confirm>
    </>
  );
}
