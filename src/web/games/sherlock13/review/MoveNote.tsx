import { itemAt } from '../../../../core/lists.ts';
import type { ExplainedMove } from '../../../../games/sherlock13/engine/analysis.ts';
import { findMove, gradeMove } from '../../../../games/sherlock13/engine/grades.ts';
import type { Overview } from '../../../../games/sherlock13/review.ts';
import type { Turn } from '../../../../games/sherlock13/types.ts';
import { useMoveWords } from '../analysis/words.ts';
import { chanceText } from '../chance-text.ts';
import { TurnLine } from '../sheet/Log.tsx';
import styles from './Review.module.css';
import { useReviewTexts } from './texts.ts';

interface MoveProps {
  readonly turn: Turn;
  /** The analysis of the position before it, once that has been worked out. */
  readonly moves: readonly ExplainedMove[] | null | undefined;
  readonly names: readonly string[];
}

/** What would have been better than a move, and why. */
export function Better({ turn, moves, names }: MoveProps) {
  const [t, words] = [useReviewTexts(), useMoveWords(names)];
  if (!moves || !gradeMove(moves, turn).better) return null;
  const [best, made] = [itemAt(moves, 0), findMove(moves, turn)];
  const values = {
    move: words.describe(best.move),
    best: chanceText(best.chance),
    made: chanceText(made.chance),
  };
  return (
    <p>
      <b>{t(best.chance === 1 ? 'betterSure' : 'better', values)}</b> {words.compare(best, made)}
    </p>
  );
}

interface MoveNoteProps extends MoveProps {
  readonly overview: Overview;
  readonly index: number;
  readonly isCurrent: boolean;
  onShow(): void;
}

/** One move: its grade, what it gained, what it gave away, and what would have been better. */
export function MoveNote({ overview, index, isCurrent, onShow, ...props }: MoveNoteProps) {
  const t = useReviewTexts();
  const { turn, moves, names } = props;
  const grade = moves ? gradeMove(moves, turn).grade : undefined;
  const made = moves && findMove(moves, turn);
  const left = overview.knowledge.map((known) => ({
    before: itemAt(known, index).suspects,
    after: itemAt(known, index + 1).suspects,
  }));
  const own = itemAt(left, turn.seat);
  const others = left.flatMap(({ before, after }, seat) =>
    seat !== turn.seat && after < before ? t('other', { name: names[seat], count: before - after }) : [],
  );
  const gained = t(own.after < own.before ? 'narrowed' : made?.isPass ? 'idle' : 'nothing', own);
  return (
    <li data-grade={grade} aria-current={isCurrent ? 'step' : undefined}>
      <button type="button" className={styles.move} onClick={onShow}>
        <small>{index + 1}</small>
        <TurnLine turn={turn} names={names} />
        <b className={styles.grade}>{grade ? t(`grade.${grade}`) : '…'}</b>
      </button>
      {turn.type === 'accuse' ? (
        made && <p>{t('chance', { chance: chanceText(made.plainChance ?? 0), count: own.before })}</p>
      ) : (
        <p>
          {turn.type !== 'discard' && gained}{' '}
          {turn.type !== 'take' && (others.length > 0 ? t('gave', { others }) : t('gaveNothing'))}
        </p>
      )}
      <Better {...props} />
    </li>
  );
}
