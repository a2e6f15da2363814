import { itemAt } from '../../../../core/lists.ts';
import type { Advice } from '../../../../games/sherlock13/coach/index.ts';
import type { Review } from '../../../../games/sherlock13/review.ts';
import type { Action, Turn } from '../../../../games/sherlock13/types.ts';
import { useNames } from '../names.ts';
import { TurnLine } from '../sheet/Log.tsx';
import { chanceText } from '../sheet/Suspects.tsx';
import { percentOf } from './Chart.tsx';
import styles from './Replay.module.css';
import { useReplayTexts } from './texts.ts';

interface MoveNoteProps {
  readonly review: Review;
  readonly turn: Turn;
  readonly index: number;
  /** Undefined until it has been worked out. */
  readonly advice: Advice | undefined;
  readonly names: readonly string[];
  onShow(): void;
}

function Better({
  advice: { better, chance },
  names,
}: Pick<MoveNoteProps, 'names'> & { readonly advice: Advice }) {
  const t = useReplayTexts();
  const words = useNames();
  const describe = (move: Action): string => {
    if (move.type === 'take') return t('move.take');
    if (move.type === 'discard') return t('move.discard', { card: words.short(move.card) });
    if (move.type === 'accuse') return t('move.accuse', { card: words.short(move.suspect) });
    const symbols = words.symbols(move.symbol);
    return t(`move.${move.type}`, { symbols, name: move.type === 'ask-one' ? names[move.target] : '' });
  };
  return (
    better && (
      <p className={styles.better}>
        {better.timing && `${t(better.timing)} `}
        {t(better.chance > 0.995 ? 'betterSure' : 'better', {
          move: describe(better.move),
          best: percentOf(better.chance),
          made: percentOf(chance),
        })}
      </p>
    )
  );
}

/** One move: its grade, what it gained, what it gave away, and what would have been better. */
export function MoveNote({ review, turn, index, advice, names, onShow }: MoveNoteProps) {
  const t = useReplayTexts();
  const { learned, chance } = itemAt(review.moves, index);
  const [before, after] = [index, index + 1].map(
    (moves) => itemAt(itemAt(review.knowledge, turn.seat), moves).suspects,
  );
  const others = [...learned.entries()]
    .filter(([seat, { cleared }]) => seat !== turn.seat && cleared > 0)
    .map(([seat, { cleared }]) => t('other', { name: names[seat], cleared }));
  const hasHelped = itemAt(learned, turn.seat).bits > 0.05;
  const little = advice?.isIdle ? 'idle' : 'nothing';
  const gained = t(before !== after ? 'narrowed' : hasHelped ? 'shifted' : little, { before, after });
  return (
    <li data-grade={advice?.grade}>
      <button type="button" className={styles.move} onClick={onShow}>
        <small>{index + 1}</small>
        <TurnLine turn={turn} names={names} />
        <b className={styles.grade}>{advice ? t(`grade.${advice.grade}`) : '…'}</b>
      </button>
      <p>
        {chance !== undefined
          ? t('chance', { chance: chanceText(chance), count: before })
          : `${turn.type === 'discard' ? '' : gained} ${others.length > 0 ? t('gave', { others }) : t('gaveNothing')}`}
      </p>
      {advice && <Better advice={advice} names={names} />}
    </li>
  );
}
