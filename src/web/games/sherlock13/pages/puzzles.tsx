import { useStore } from '@nanostores/react';
import { useState } from 'react';
import type { Puzzle } from '../../../../games/sherlock13/puzzles.ts';
import { botNames } from '../../../../room/members/bot-names.ts';
import { useLanguage } from '../../../locales/language.ts';
import { ownIdentity } from '../../../player/identity.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { BackLink, Loading, useTitle } from '../../../ui/Page.tsx';
import { TableBar } from '../../../ui/TableBar.tsx';
import { useControlTexts } from '../../../ui/texts.ts';
import { useAnalysisTexts } from '../analysis/texts.ts';
import { useEngine } from '../analysis/use-engine.ts';
import { Choice } from '../puzzles/Choice.tsx';
import styles from '../puzzles/Puzzles.module.css';
import { bestStreak, duePuzzle, noteAnswer, run } from '../puzzles/store.ts';
import desk from '../sheet/Desk.module.css';
import table from '../table/Table.module.css';

/** Puzzles of choice, one after another, for as long a streak as the player can keep up. */
export default function Puzzles() {
  const [t, controlText, [{ name }]] = [useAnalysisTexts(), useControlTexts(), useState(ownIdentity)];
  const bots = botNames(useLanguage()).filter((bot) => bot !== name);
  const [{ streak }, best] = [useStore(run), useStore(bestStreak)];
  const [shown, setShown] = useState(duePuzzle);
  // Once a puzzle has been answered, the next is made while the player reads why.
  const [due, setDue] = useState(shown);
  const puzzle = useEngine<Puzzle>([due.key], async (api) => {
    const { key, difficulty, mistake } = due;
    return mistake
      ? { notes: mistake.notes, moves: await api.explainMoves(mistake.notes) }
      : api.makePuzzle(key, difficulty);
  }).get(shown.key);
  const answer = (isRight: boolean) => {
    noteAnswer(shown, isRight);
    setDue(duePuzzle());
  };
  useTitle(t('puzzles.title'));
  if (puzzle === null)
    return (
      <Notice title={controlText('failed')}>
        <Button onClick={() => location.reload()}>{controlText('retry')}</Button>
      </Notice>
    );
  const { mistake, difficulty } = shown;
  return (
    <div className={desk.screen}>
      <TableBar
        controls={
          <span className={styles.streak} data-figure="streak">
            {t('puzzles.streak', { streak, best })}
          </span>
        }
      >
        <BackLink /> {t('puzzles.title')}
      </TableBar>
      {puzzle ? (
        <main className={table.main}>
          <Choice
            key={shown.key}
            puzzle={puzzle}
            names={
              mistake?.names.with(puzzle.notes.seat, name) ??
              bots.toSpliced(puzzle.notes.seat, 0, name).slice(0, puzzle.notes.options.players)
            }
            kind={t(`puzzles.kind.${mistake ? 'mistake' : difficulty}`)}
            onAnswer={answer}
            onNext={() => {
              setShown(due);
              scrollTo(0, 0);
            }}
          />
        </main>
      ) : (
        <Loading label={t('puzzles.making')} />
      )}
    </div>
  );
}
