import type { ReactNode } from 'react';
import styles from './Article.module.css';
import { useControlTexts } from './texts.ts';

/** A headed part of a page of prose. */
export function Section({ title, children }: { readonly title: string; readonly children: ReactNode }) {
  return (
    <section className={styles.section}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A line that the printed rules leave open, and that Parlour has settled. */
export function Ruling({ children }: { readonly children: ReactNode }) {
  return (
    <p className={styles.ruling}>
      <strong>{useControlTexts()('ruling')}:</strong> {children}
    </p>
  );
}

/** A picture beside a short rule. */
export function Point({
  art,
  title,
  children,
}: {
  readonly art: ReactNode;
  readonly title: string;
  readonly children: ReactNode;
}) {
  return (
    <div className={styles.point}>
      <div className={styles.art}>{art}</div>
      <p>
        <strong>{title}</strong> {children}
      </p>
    </div>
  );
}
