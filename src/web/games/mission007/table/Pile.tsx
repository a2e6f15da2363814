import type { CSSProperties, ReactNode } from 'react';
import { range } from '../../../../core/lists.ts';
import type { Card } from '../../../../games/mission007/cards.ts';
import { CardBack, CardFace } from '../art/CardFace.tsx';
import styles from './Pile.module.css';
import { useTableTexts } from './texts.ts';
import { useWording } from './wording.ts';

const TILTS = [-2, 3, -4, 1, 4, -1, 2, -3];
const EDGES = [-6, 7, -11, 12];

interface PileProps {
  readonly card: Card | null;
  /** How many cards it holds. That shows only as a rough thickness, since it would help with the count. */
  readonly size: number;
  /** The side from which the top card came, from -1 (left) to 1. */
  readonly from?: number;
  /** An `IncomingCard`. */
  readonly children?: ReactNode;
}

/** The top card, as tall as its box allows. */
export function Pile({ card, size, from = 0, children }: PileProps) {
  const t = useTableTexts();
  const wording = useWording();
  const landing = { '--tilt': `${TILTS[size % TILTS.length]}deg`, '--from': from } as CSSProperties;
  const edges = Math.min(EDGES.length, Math.ceil(Math.log2(Math.max(1, size))));
  return (
    <div className={styles.box}>
      <div
        className={styles.pile}
        role="img"
        aria-label={card ? t('topCard', { card: wording.card(card) }) : t('emptyPile')}
        data-spot="pile"
        data-card={card}
      >
        {range(edges).map((index) => (
          <div key={index} className={styles.edge} style={{ transform: `rotate(${EDGES[index]}deg)` }} />
        ))}
        {card ? (
          <div key={size} className={styles.top} style={landing}>
            <CardFace card={card} />
          </div>
        ) : (
          <div className={styles.place} />
        )}
        {children}
      </div>
    </div>
  );
}

/** The player's own card on its way, face down until the room says what it is. */
export function IncomingCard({ shown }: { readonly shown: boolean }) {
  return (
    <div className={styles.own} data-incoming={shown || undefined}>
      <CardBack />
    </div>
  );
}
