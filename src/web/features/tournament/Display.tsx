import type { CSSProperties } from 'react';
import { activeEntrants, isPending } from '../../../club/tournament.ts';
import type { TournamentView } from '../../../protocol/tournament.ts';
import { useWakeLock } from '../../platform/wake-lock.ts';
import { Outage, Unanswered } from '../../player/answers.tsx';
import { PersonLine } from '../../player/PeopleTable.tsx';
import { useSampled } from '../../ui/clock.ts';
import { useTitle } from '../../ui/Page.tsx';
import { useGameTheme, useLargeType } from '../../ui/theme.ts';
import { Invitation } from '../room/Invitation.tsx';
import styles from './Display.module.css';
import { Podium, Standings } from './Standings.tsx';
import { Tables } from './Tables.tsx';
import { useTournamentTexts } from './texts.ts';
import { isOpenToNewcomers, useRoundName, useTournament } from './tournament.ts';

/** Nobody can scroll a TV, so long standings are shown a page at a time. */
const PAGE = { rows: 8, ms: 8000 };

/** The fewest columns in which this many things, at about their shape, fill the main part of the screen. */
const columnsFor = (count: number, least: number, shape: number) =>
  ({ '--columns': Math.max(least, Math.ceil(Math.sqrt(count * shape))) }) as CSSProperties;

function SignUps({ view }: { readonly view: TournamentView }) {
  const people = activeEntrants(view);
  return (
    <div className={styles.people} style={columnsFor(people.length, 3, 0.36)}>
      {people.map((person) => (
        <PersonLine key={person.id} person={person} />
      ))}
    </div>
  );
}

function Show({ view }: { readonly view: TournamentView }) {
  const [t, roundName] = [useTournamentTexts(), useRoundName(view)];
  const { id, setup, rounds, standings, isOver } = view;
  const round = rounds.at(-1);
  const page =
    useSampled(() => Math.floor(Date.now() / PAGE.ms), 500) % (Math.ceil(standings.length / PAGE.rows) || 1);
  const playing = round?.tables.filter(isPending).length ?? 0;
  const stage = round
    ? `${roundName(rounds.length - 1)} · ${t(playing > 0 ? 'display.playing' : 'display.done', { playing })}`
    : t('entrants.title', { players: standings.length });
  useTitle(setup.title);
  return (
    <>
      <header>
        <h1 dir="auto">{setup.title}</h1>
        <p role="status">{isOver ? t('display.over') : stage}</p>
      </header>
      <div
        className={styles.main}
        style={columnsFor(isOver ? 0 : (round?.tables.length ?? 0), 2, setup.tableSize * 0.36)}
      >
        {isOver ? (
          <Podium view={view} />
        ) : round ? (
          <Tables view={view} round={rounds.length - 1} />
        ) : (
          <SignUps view={view} />
        )}
      </div>
      <aside data-has-standings={Boolean(round) || undefined}>
        {round && <Standings view={view} from={page * PAGE.rows} most={PAGE.rows} />}
        <div className={styles.code}>
          <Invitation poster hidesLink={Boolean(round)} route={`/e/${id}`} label={t('scan')} />
          <p>{t(isOpenToNewcomers(view) ? 'scan' : 'display.scanResults')}</p>
        </div>
      </aside>
    </>
  );
}

/** A tournament on a TV: the code to sign up by, the draw, the standings and the podium. */
export default function Display({ params: { id } }: { readonly params: { id: string } }) {
  const answer = useTournament(id);
  useGameTheme(answer.value?.setup.game);
  useLargeType();
  useWakeLock();
  if (!answer.value) return <Unanswered answer={answer} />;
  return (
    <main className={styles.display}>
      <Show view={{ ...answer.value, own: null }} />
      <Outage answer={answer} />
    </main>
  );
}
