import { X } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { IconButton } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { ErrorBoundary } from '../../../ui/ErrorBoundary.tsx';
import { useKeys } from '../../../ui/keys.ts';
import { useControlTexts } from '../../../ui/texts.ts';
import styles from './Panel.module.css';

interface PanelProps {
  readonly children: ReactNode;
  /** For one that may not fit under the hand on a wide screen. It lies over the hand, so the sheet keeps its height. */
  readonly overlays?: boolean;
  onClose(): void;
}

/** Lies over the hand, under the thumb, and leaves the sheet in view. It borrows the focus while it is there. */
export function Panel({ children, overlays, onClose }: PanelProps) {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [panel, opener] = [ref.current, document.activeElement];
    panel?.querySelector<HTMLElement>('button:enabled')?.focus({ preventScroll: true });
    panel?.scrollIntoView({ block: 'nearest' });
    return () => {
      const hasFocus = document.activeElement === document.body || panel?.contains(document.activeElement);
      if (hasFocus && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  // The sheet stays in use beside the panel, so the focus may be anywhere.
  useKeys((key) => {
    if (key === 'Escape') onClose();
    return key === 'Escape';
  });

  return (
    <section
      ref={ref}
      className={classes(styles.panel, overlays && styles.overlay)}
      aria-labelledby="panel-title"
      data-panel
    >
      <ErrorBoundary onClose={onClose}>{children}</ErrorBoundary>
    </section>
  );
}

/** `children` are the buttons between the title and the close button. */
export function PanelHead({ title, children, onClose }: Partial<PanelProps> & { readonly title: ReactNode }) {
  return (
    <div className={styles.head}>
      <h2 id="panel-title">{title}</h2>
      {children}
      <IconButton label={useControlTexts()('close')} onClick={onClose}>
        <X />
      </IconButton>
    </div>
  );
}
