import { Mic } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Setup.module.css';
import { useSetupTexts } from './texts.ts';

interface BoardProps {
  readonly isOpen: boolean;
  readonly caption: string;
  /** A new key shows the word afresh. */
  readonly wordKey: number;
  readonly word: string;
  readonly children?: ReactNode;
}

/** One large word, under the sign that the microphone is open. */
export function Board({ isOpen, caption, wordKey, word, children }: BoardProps) {
  const t = useSetupTexts();
  return (
    <div className={styles.board} data-microphone={isOpen ? 'open' : 'opening'}>
      <p className={styles.sign}>
        <Mic /> {t(isOpen ? 'listening' : 'opening')}
      </p>
      <div role="status">
        <p className={styles.caption}>{isOpen && caption}</p>
        <strong key={wordKey} className={styles.word} data-word>
          {isOpen && word}
        </strong>
      </div>
      {children}
    </div>
  );
}
