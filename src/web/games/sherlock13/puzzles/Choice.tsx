import { useEffect, useRef, useState } from 'react';
import { itemAt } from '../../../../core/lists.ts';
import { findMove, gradeMove } from '../../../../games/sherlock13/engine/grades.ts';
import { isRight, type Puzzle } from '../../../../games/sherlock13/puzzles.ts';
import type { Action } from '../../../../games/sherlock13/types.ts';
import { Button } from '../../../ui/Button.tsx';
import { BestMoves } from '../analysis/BestMoves.tsx';
import { moveAt } from '../analysis/moves.ts';
import { useAnalysisTexts } from '../analysis/texts.ts';
import { useMoveWords } from '../analysis/words.ts';
import { faceUpCards, rowAt } from '../companion/cards.ts';
import { Desk } from '../sheet/Desk.tsx';
import { LastAnswer } from '../sheet/Log.tsx';
import { Hand, SideCards } from '../table/Hand.tsx';
import { useTexts } from '../texts.ts';
import styles from './Puzzles.module.css';

interface ChoiceProps {
  readonly puzzle: Puzzle;
  readonly names: readonly string[];
  /** Its difficulty, or where it comes from. */
  readonly kind: string;
  onAnswer(isRight: boolean): void;
  onNext(): void;
}

function Verdict({ puzzle: { notes, moves }, names, made, onNext }: ChoiceProps & { readonly made: Action }) {
  const [t, words] = [useAnalysisTexts(), useMoveWords(names)];
  const { better } = gradeMove(moves, made);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div className={styles.verdict} data-verdict={better ? 'wrong' : 'right'}>
      <header>
        <h2 ref={heading} tabIndex={-1}>
          {better ? t('puzzles.wrong', { move: words.describe(better) }) : t('puzzles.right')}
        </h2>
        <Button variant="primary" onClick={onNext}>
          {t('puzzles.next')}
        </Button>
      </header>
      {better && <p>{words.compare(itemAt(moves, 0), findMove(moves, made))}</p>}
      <BestMoves moves={moves} seat={notes.seat} names={names} played={made} picked={better ? null : made} />
    </div>
  );
}

/** One position, with the full odds on its sheet, since the puzzle is what to do and not who the culprit is. */
export function Choice(props: ChoiceProps) {
  const [t, table] = [useAnalysisTexts(), useTexts()];
  const { puzzle, names, kind, onAnswer } = props;
  const { notes, moves } = puzzle;
  const [made, setMade] = useState<Action | null>(null);
  const play = (move: Action) => {
    setMade(move);
    onAnswer(isRight(moves, move));
  };
  const hand = rowAt(notes);
  const maySwap = moves.some(({ move }) => move.type === 'take');
  const task = notes.options.players > 2 ? 'task' : maySwap ? 'taskWithSwap' : 'taskOfTwo';
  return (
    <Desk
      data={{ ...notes, hand }}
      names={names}
      turn={notes.seat}
      notes={notes}
      help="odds"
      news={
        <>
          {!made && (
            <p className={styles.task}>
              {kind} {t(`puzzles.${task}`)}
            </p>
          )}
          <LastAnswer turns={notes.turns} names={names} otherwise={table('status.noAnswers')} />
        </>
      }
      hand={
        <>
          {notes.options.players === 2 && (
            <SideCards
              faceUp={faceUpCards(notes.turns)}
              swapping={null}
              taken={null}
              onTake={made ? undefined : (side) => play({ type: 'take', side })}
            />
          )}
          <Hand cards={hand} expert={notes.options.expert} />
        </>
      }
      actions={(spot, close) => {
        const move = made ? null : moveAt(spot, notes);
        return (
          move && (
            <Button
              size="small"
              variant="primary"
              data-move
              onClick={() => {
                close();
                play(move);
              }}
            >
              {t(
                move.type === 'accuse'
                  ? 'puzzles.accuse'
                  : move.type === 'ask-all'
                    ? 'puzzles.askAll'
                    : 'puzzles.ask',
              )}
            </Button>
          )
        );
      }}
      aside={made && <Verdict {...props} made={made} />}
    />
  );
}
