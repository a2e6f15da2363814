import type { ReactNode } from 'react';
import { LinkButton } from './Button.tsx';
import styles from './Page.module.css';
import { useTitle } from './Page.tsx';
import { useControlTexts } from './texts.ts';

interface NoticeProps {
  readonly title: string;
  readonly text?: string;
  /** Ways on, above the one to the first page. */
  readonly children?: ReactNode;
}

/** A whole screen that says one thing. */
export function Notice({ title, text, children }: NoticeProps) {
  const t = useControlTexts();
  useTitle(title);
  return (
    <main className={styles.notice}>
      <h1>{title}</h1>
      {text && <p>{text}</p>}
      {children}
      <LinkButton to="/">{t('home')}</LinkButton>
    </main>
  );
}
