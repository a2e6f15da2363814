import { useState } from 'react';
import { makes, type Seat } from '../../../../core/game.ts';
import { itemAt } from '../../../../core/lists.ts';
import type { ExplainedMove } from '../../../../games/sherlock13/engine/analysis.ts';
import { gradeMove } from '../../../../games/sherlock13/engine/grades.ts';
import type { Action } from '../../../../games/sherlock13/types.ts';
import { Button } from '../../../ui/Button.tsx';
import { useChange } from '../../../ui/change.ts';
import { useControlTexts } from '../../../ui/texts.ts';
import { chanceText } from '../chance-text.ts';
import styles from './Analysis.module.css';
import { Consequences } from './Consequences.tsx';
import { useAnalysisTexts } from './texts.ts';
import { useMoveWords } from './words.ts';

const BEST_FEW = 3;

interface BestMovesProps {
  /** Undefined while they are being worked out, and null if that failed. */
  readonly moves: readonly ExplainedMove[] | null | undefined;
  readonly seat: Seat;
  readonly names: readonly string[];
  /** The move that was made here, and one that the reader has picked on the sheet. Both are always listed. */
  readonly played?: Action;
  readonly picked?: Action | null;
}

/** The best few moves of a position with their chances. Any move opens to show its reasons. */
export function BestMoves({ moves, seat, names, played, picked }: BestMovesProps) {
  const [t, controlText, words] = [useAnalysisTexts(), useControlTexts(), useMoveWords(names)];
  const indexOf = (wanted?: Action | null) =>
    moves?.findIndex(({ move }) => wanted && makes(wanted, move)) ?? -1;
  const [opened, setOpened] = useState<number | null>(null);
  const [showsAll, setShowsAll] = useState(false);
  useChange(picked, () => setOpened(null));
  if (!moves) return <p role="status">{moves === null ? controlText('failed') : t('thinking')}</p>;
  const open = opened ?? Math.max(0, indexOf(picked));
  const best = itemAt(moves, 0);
  const shown = [...moves.entries()].filter(
    ([index]) => showsAll || index < BEST_FEW || [open, indexOf(played), indexOf(picked)].includes(index),
  );
  const isWorse = (move?: Action) => move !== undefined && gradeMove(moves, move).better !== undefined;
  // If the move that was played is worse, the page already compares the best one with that.
  const runnerUp = isWorse(played) ? undefined : moves.find(({ move }) => isWorse(move));
  const reasonFor = (one: ExplainedMove): string => {
    if (isWorse(one.move)) return words.compare(best, one);
    const beats =
      runnerUp && `${t('beats', { move: words.describe(runnerUp.move) })} ${words.compare(one, runnerUp)}`;
    return one === best ? (beats ?? '') : t('asGood');
  };
  return (
    <div className={styles.board} data-spot="analysis">
      <p className="soft">{t('title')}</p>
      <ol>
        {shown.map(([index, one]) => (
          <li key={index}>
            <button
              type="button"
              aria-expanded={index === open}
              onClick={() => setOpened(index === open ? -1 : index)}
            >
              <small>{index + 1}</small>
              <span>
                {words.describe(one.move)} {index === indexOf(played) && <mark>{t('played')}</mark>}
              </span>
              <b>{chanceText(one.chance)}</b>
            </button>
            {index === open && (
              <div>
                {reasonFor(one) && <p>{reasonFor(one)}</p>}
                <Consequences of={one} seat={seat} names={names} />
              </div>
            )}
          </li>
        ))}
      </ol>
      {moves.length > BEST_FEW && (
        <Button size="small" variant="quiet" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t('fewer') : t('all', { moves: moves.length })}
        </Button>
      )}
      <p className="soft">{t('method')}</p>
    </div>
  );
}
