import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Announcer } from './Announcer.tsx';
import { Button, IconButton } from './Button.tsx';
import { classes } from './classes.ts';
import styles from './Dialog.module.css';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { useControlTexts } from './texts.ts';

interface DialogProps {
  /** True by default, so that `{shown && <Dialog>}` works too. */
  readonly open?: boolean;
  readonly title: string;
  /** The close button, Escape and a tap outside. Without it the dialog cannot be dismissed. */
  onClose?(): void;
  /** A sheet rises from the bottom of a phone; on a wide screen both are centred. */
  readonly placement?: 'sheet' | 'centre';
  /** Buttons that stay in view under the scrolling content. */
  readonly footer?: ReactNode;
  readonly className?: string;
  readonly children?: ReactNode;
}

export function Dialog({ open = true, ...props }: DialogProps) {
  return open ? <OpenDialog {...props} /> : null;
}

function OpenDialog({ title, onClose, placement = 'sheet', footer, className, children }: DialogProps) {
  const t = useControlTexts();
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // Closing before removal hands the focus back to where it was.
    return () => dialog?.close();
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard's way out is Escape, which is `onCancel`
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      className={classes(styles.dialog, styles[placement], className)}
      onCancel={(event) => {
        if (event.target !== ref.current) return;
        event.preventDefault();
        onClose?.();
      }}
      onClose={(event) => {
        // Browsers let a second Escape through, whatever `onCancel` says.
        const dialog = ref.current;
        if (event.target === dialog && dialog.isConnected && !dialog.open) dialog.showModal();
      }}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === ref.current;
      }}
      onClick={(event) => pressedOutside.current && event.target === ref.current && onClose?.()}
    >
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        {onClose && (
          <IconButton label={t('close')} onClick={onClose}>
            <X />
          </IconButton>
        )}
      </div>
      {children && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <div className={styles.body} tabIndex={0}>
          <ErrorBoundary>{children}</ErrorBoundary>
        </div>
      )}
      {footer && <div className={styles.foot}>{footer}</div>}
      <Announcer />
    </dialog>
  );
}

interface ConfirmProps extends Pick<DialogProps, 'open' | 'title' | 'children'> {
  readonly confirmLabel: string;
  readonly danger?: boolean;
  onConfirm(): void;
  /** Called after `onConfirm` too. */
  onClose(): void;
}

export function Confirm({ confirmLabel, danger, onConfirm, ...dialog }: ConfirmProps) {
  const t = useControlTexts();
  const confirm = () => {
    onConfirm();
    dialog.onClose();
  };
  const footer = (
    <>
      <Button onClick={dialog.onClose}>{t('cancel')}</Button>
      <Button variant={danger ? 'danger' : 'primary'} onClick={confirm}>
        {confirmLabel}
      </Button>
    </>
  );
  return <Dialog placement="centre" footer={footer} {...dialog} />;
}
