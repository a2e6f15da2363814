import type { CSSProperties } from 'react';
import type { Side, Suspect } from '../../../../games/sherlock13/cards.ts';
import type { Hand as Cards, View } from '../../../../games/sherlock13/types.ts';
import { classes } from '../../../ui/classes.ts';
import { Card, CardBack } from '../art/Card.tsx';
import { useNames } from '../names.ts';
import { useTexts } from '../texts.ts';
import styles from './Table.module.css';

interface HandProps {
  readonly cards: Cards;
  readonly expert: boolean;
  /** Given if the hand is not the reader's own. */
  readonly owner?: string;
  /** Given while a card can be laid down. */
  onPick?(card: Suspect): void;
}

/** A row of cards. Under the expert rules the first slides to the end as the hand turns. */
export function Hand({ cards, expert, owner, onPick }: HandProps) {
  const t = useTexts();
  return (
    <ol
      className={styles.cards}
      aria-label={owner ? t('hand.of', { name: owner }) : t('hand.title')}
      data-spot="hand"
      style={{ '--cards': cards.length } as CSSProperties}
    >
      {cards.map((card, index) => {
        const isSilent = expert && index === cards.length - 1;
        return (
          <li
            key={card}
            className={classes(isSilent && styles.silent)}
            style={{ '--place': index } as CSSProperties}
          >
            <button
              type="button"
              data-spot={`card:${card}`}
              disabled={!onPick}
              onClick={() => onPick?.(card)}
            >
              <Card suspect={card} />
            </button>
            {expert && (isSilent || index === 0) && (
              <small className={classes(!isSilent && styles.next)}>
                {isSilent ? t('hand.silent') : `${t('hand.next')} ↷`}
              </small>
            )}
          </li>
        );
      })}
    </ol>
  );
}

export interface SideCardsProps extends Pick<View, 'faceUp' | 'swapping' | 'taken'> {
  /** The reader is the one to finish the swap. */
  readonly mustLay?: boolean;
  /** Given while a side card can be taken. */
  onTake?(side: Side): void;
}

export function Culprit() {
  return (
    <span className={styles.culprit}>
      <CardBack />
      <small>{useTexts()('hand.culprit')}</small>
    </span>
  );
}

/** What the side cards show or invite, in words to go beside them or beside the hand. */
export function useSideCaption(
  { faceUp, taken, mustLay, onTake }: SideCardsProps,
  beside: 'sides' | 'hand',
): string {
  const t = useTexts();
  const words = useNames();
  const shown = Object.values(faceUp).flatMap((card) => (card ? words.short(card) : []));
  if (taken) return t(mustLay ? 'hand.taken' : 'hand.lifted', { name: words.short(taken) });
  if (shown.length > 0) return `${t('sheet.faceUp')}: ${shown.join(', ')}`;
  if (beside === 'hand') return t(onTake ? 'hand.own' : 'hand.yours');
  return t(onTake ? 'hand.swap' : 'hand.sides');
}

/** The three cards between two players. */
export function MiddleRow({ faceUp, swapping, taken, onTake }: SideCardsProps) {
  const t = useTexts();
  const words = useNames();
  const sideCard = (side: Side) => {
    const card = faceUp[side] ?? (swapping === side ? taken : null);
    return (
      <button
        type="button"
        data-spot={`side:${side}`}
        className={classes(styles.side, swapping === side && styles.lifted)}
        aria-label={
          card
            ? `${t(`side.${side}`)}: ${words.short(card)}`
            : t('hand.faceDown', { side: t(`side.${side}`) })
        }
        disabled={!onTake || faceUp[side] !== null}
        onClick={() => onTake?.(side)}
      >
        {card ? <Card suspect={card} /> : <CardBack />}
      </button>
    );
  };
  return (
    <div className={styles.middle}>
      {sideCard('left')}
      <Culprit />
      {sideCard('right')}
    </div>
  );
}

/** The same with their caption, for a sheet that has no stage. */
export function SideCards(props: SideCardsProps) {
  return (
    <div className={styles.sides}>
      <MiddleRow {...props} />
      <p>{useSideCaption(props, 'sides')}</p>
    </div>
  );
}
