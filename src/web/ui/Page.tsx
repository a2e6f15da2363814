import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { pageTitle } from '../platform/badge.ts';
import { classes } from './classes.ts';
import styles from './Page.module.css';
import { useControlTexts } from './texts.ts';

/** Names the browser's tab. `Page` does it for you. */
export function useTitle(title: string): void {
  useEffect(() => {
    pageTitle.set(`${title} · Parlour`);
    return () => pageTitle.set('Parlour');
  }, [title]);
}

export function BackLink({ to = '/' }: { readonly to?: string }) {
  return (
    <a href={`#${to}`} aria-label={useControlTexts()('back')} className={styles.back} data-back>
      <ArrowLeft />
    </a>
  );
}

interface PageProps {
  readonly title: string;
  /** A route. */
  readonly back?: string;
  /** For the right of the bar. */
  readonly actions?: ReactNode;
  /** Stays at the bottom of the screen, under the thumb. */
  readonly footer?: ReactNode;
  /** 64 rem instead of 40. */
  readonly wide?: boolean;
  /** The content takes the whole width, with no margins. */
  readonly bleeds?: boolean;
  /** A picture for the room that a laptop or a tablet has to spare. A phone does not show it. */
  readonly art?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A scrolling page: a bar with the way back and the heading, then a column. */
export function Page({ title, back, actions, footer, wide, bleeds, art, className, children }: PageProps) {
  useTitle(title);
  return (
    <div
      className={classes(
        styles.page,
        wide && styles.wide,
        bleeds && styles.bleeds,
        Boolean(art) && styles.withArt,
      )}
    >
      <header className={styles.bar}>
        <BackLink to={back} />
        <h1>{title}</h1>
        {actions}
      </header>
      {art && (
        <div className={styles.art} aria-hidden>
          {art}
        </div>
      )}
      <main className={classes(styles.main, className)}>{children}</main>
      {footer && <footer className={styles.footer}>{footer}</footer>}
    </div>
  );
}

/** What shows while a screen's code or data is on its way. */
export function Loading({ label }: { readonly label?: string }) {
  const t = useControlTexts();
  return (
    <p role="status" className={styles.loading}>
      <span className={styles.card} />
      {label ?? t('loading')}
    </p>
  );
}
