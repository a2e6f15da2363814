import { type ReactElement, type ReactNode, useState } from 'react';
import type { Seat } from '../../../core/game.ts';
import type { PracticeProps } from '../../game-api/guide.ts';
import { Button } from '../../ui/Button.tsx';
import styles from './Guide.module.css';
import { Picture } from './Picture.tsx';
import { useGuideTexts } from './texts.ts';

interface PracticeLayoutProps extends PracticeProps {
  readonly picture: readonly ReactElement[];
  /** What has just happened, and what to do now. */
  readonly caption: string;
  /** Who is to act. Null once everyone has had a turn. */
  readonly turn: Seat | null;
  /** Their controls. */
  readonly children: ReactNode;
}

/** A practice round, laid out like a step of the guide. Anyone may act for a player who is not there. */
export function PracticeLayout({ picture, caption, turn, children, ...round }: PracticeLayoutProps) {
  const t = useGuideTexts();
  const { seat, names, onMove, onward } = round;
  const [helped, setHelped] = useState<Seat | null>(null);
  const controls =
    seat === null || seat === turn || helped === turn ? (
      children
    ) : (
      <Button variant="quiet" size="small" onClick={() => setHelped(turn)}>
        {t('playFor', { name: names[turn ?? 0] })}
      </Button>
    );
  return (
    <main className={styles.show} data-practice={turn ?? 'over'}>
      <div className={styles.felt}>
        <Picture>{picture}</Picture>
      </div>
      <div className={styles.caption}>
        <p role="status">{caption}</p>
        {onMove && <div className={styles.actions}>{turn === null ? onward : controls}</div>}
      </div>
    </main>
  );
}
