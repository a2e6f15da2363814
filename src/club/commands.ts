// The transitions of a tournament. Each gives a new one or a refusal, and never changes the one that it was given.

import { itemAt, range } from '../core/lists.ts';
import type { Random } from '../core/random.ts';
import { FACES } from '../protocol/constants.ts';
import { placesFor } from '../protocol/match-result.ts';
import { distinctName } from '../protocol/names.ts';
import { ENTRANTS, type TournamentCommand } from '../protocol/tournament.ts';
import { drawFinal, drawRound } from './draw.ts';
import { seatEntrant, tableFor, unseatEntrant } from './seating.ts';
import {
  activeEntrants,
  type Entrant,
  isPending,
  nextStep,
  type Tournament,
  withTable,
} from './tournament.ts';

export type TournamentRefusal =
  | 'not-staff'
  | 'not-your-table'
  | 'tournament-changed'
  | 'tournament-over'
  | 'tournament-full'
  | 'too-few-players'
  | 'tables-playing'
  | 'no-free-seat';

type Changed = Tournament | TournamentRefusal;
type Command<Type> = Extract<TournamentCommand, { type: Type }>;

export interface Sender {
  readonly key: string;
  /** Null until they have signed up. */
  readonly entrant: number | null;
  readonly isOrganiser: boolean;
}

/** Those who have withdrawn stay in the list, so it has a limit of its own. */
const MOST_EVER = 2 * ENTRANTS.max;

const isFull = (tournament: Tournament): boolean => activeEntrants(tournament).length >= ENTRANTS.max;

const withEntrant = (tournament: Tournament, id: number, change: Partial<Entrant>): Tournament => ({
  ...tournament,
  entrants: tournament.entrants.with(id, { ...itemAt(tournament.entrants, id), ...change }),
});

const freeName = (tournament: Tournament, id: number | null, name: string): string =>
  distinctName(
    name,
    tournament.entrants.flatMap((other) =>
      other.id === id || (other.isWithdrawn && tournament.rounds.length === 0) ? [] : other.name,
    ),
  );

function enter(
  tournament: Tournament,
  { key, name, face }: Pick<Entrant, 'key' | 'name' | 'face'>,
  random: Random,
): Changed {
  const { entrants } = tournament;
  if (isFull(tournament) || entrants.length >= MOST_EVER) return 'tournament-full';
  const entrant = {
    id: entrants.length,
    key,
    name: freeName(tournament, null, name),
    face,
    lot: random(),
    isWithdrawn: false,
  };
  return { ...tournament, entrants: [...entrants, entrant] };
}

function add(tournament: Tournament, { name, entrants }: Command<'add'>, random: Random): Changed {
  if (entrants > tournament.entrants.length) return 'tournament-changed';
  // Others may have signed up meanwhile, so only the same name makes it the same command.
  if (tournament.entrants.slice(entrants).some((other) => other.name === name)) return tournament;
  const face =
    range(FACES).find((free) => !tournament.entrants.some((other) => other.face === free)) ??
    entrants % FACES;
  return enter(tournament, { key: null, name, face }, random);
}

function reinstate(tournament: Tournament, { id, name, isWithdrawn }: Entrant): Changed {
  if (isWithdrawn && isFull(tournament)) return 'tournament-full';
  return withEntrant(tournament, id, { isWithdrawn: false, name: freeName(tournament, id, name) });
}

const isRoundPlaying = ({ rounds }: Tournament): boolean => rounds.at(-1)?.tables.some(isPending) ?? false;

/** Going on is taken to confirm whatever the players have entered. */
const confirmAll = (tournament: Tournament): Tournament => ({
  ...tournament,
  rounds: tournament.rounds.map((round) => ({
    ...round,
    tables: round.tables.map((table) =>
      table.result?.from === 'players' ? { ...table, result: { ...table.result, from: 'organiser' } } : table,
    ),
  })),
});

function draw(tournament: Tournament, random: Random): Changed {
  const step = nextStep(tournament);
  if (isRoundPlaying(tournament)) return 'tables-playing';
  if (step === 'finish') return 'tournament-changed';
  if (tournament.rounds.length === 0 && activeEntrants(tournament).length < ENTRANTS.min)
    return 'too-few-players';
  const { tables, byes } = step === 'final' ? drawFinal(tournament) : drawRound(tournament, random);
  if (tables.length === 0) return 'too-few-players';
  const round = {
    tables: tables.map((players) => tableFor(tournament, players)),
    byes,
    isFinal: step === 'final',
  };
  return { ...tournament, rounds: [...confirmAll(tournament).rounds, round] };
}

function atTable(
  tournament: Tournament,
  sender: Sender,
  command: Command<'box' | 'result' | 'confirm'>,
): Changed {
  const table = tournament.rounds[command.round]?.tables[command.table];
  if (!table || table.players.length === 0) return 'tournament-changed';
  const { players, result, isBoxed, isPlaying } = table;
  const change = withTable.bind(null, tournament, command.round, command.table);
  const { isOrganiser } = sender;
  if (!isOrganiser && !players.some((id) => id === sender.entrant)) return 'not-your-table';
  if (command.type === 'confirm')
    return result?.from === 'players' ? change({ result: { ...result, from: 'organiser' } }) : tournament;
  if (command.type === 'box') {
    if (result || (isPlaying && !isOrganiser)) return 'tournament-changed';
    return command.isBoxed === isBoxed ? tournament : change(tableFor(tournament, players, command.isBoxed));
  }
  // Players speak only for a boxed game, and only until the organiser has.
  if (!isOrganiser && (!isBoxed || (result && result.from !== 'players'))) return 'not-staff';
  const places = players.flatMap((id) => command.places.find(({ entrant }) => entrant === id)?.place ?? []);
  if (places.length !== players.length || command.places.length !== players.length)
    return 'tournament-changed';
  const isKnown = [command.corrects, placesFor(places)].some((seen) => `${seen}` === `${result?.places}`);
  if (!isKnown) return 'tournament-changed';
  return change({
    isPlaying: false,
    result: { places: placesFor(places), from: isOrganiser ? 'organiser' : 'players' },
  });
}

function aboutEntrant(
  tournament: Tournament,
  { type, entrant: id }: Command<'withdraw' | 'reinstate' | 'seat'>,
): Changed {
  const entrant = tournament.entrants[id];
  if (!entrant) return 'tournament-changed';
  if (type === 'withdraw') return unseatEntrant(withEntrant(tournament, id, { isWithdrawn: true }), id);
  if (type === 'reinstate') return reinstate(tournament, entrant);
  return entrant.isWithdrawn ? 'tournament-changed' : (seatEntrant(tournament, id, true) ?? 'no-free-seat');
}

/** Anyone may sign up, or withdraw themselves. `atTable` says which players may speak for a table. */
const isOpenToPlayers = (command: TournamentCommand, { entrant }: Sender): boolean =>
  command.type === 'withdraw'
    ? command.entrant === entrant
    : ['sign-up', 'box', 'result'].includes(command.type);

export function carryOut(
  tournament: Tournament,
  sender: Sender,
  command: TournamentCommand,
  random: Random,
): Changed {
  const { rounds, entrants, isOver } = tournament;
  if (!sender.isOrganiser && !isOpenToPlayers(command, sender)) return 'not-staff';
  const isCorrection = sender.isOrganiser && ['result', 'reopen', 'finish'].includes(command.type);
  if (isOver && !isCorrection) return 'tournament-over';
  switch (command.type) {
    case 'sign-up': {
      const { name, face } = command;
      if (sender.entrant === null) return enter(tournament, { key: sender.key, name, face }, random);
      const renamed = { ...itemAt(entrants, sender.entrant), name, face };
      return reinstate(withEntrant(tournament, sender.entrant, renamed), renamed);
    }
    case 'add':
      return add(tournament, command, random);
    case 'withdraw':
    case 'reinstate':
    case 'seat':
      return aboutEntrant(tournament, command);
    case 'draw':
      return command.rounds === rounds.length ? draw(tournament, random) : 'tournament-changed';
    case 'undo':
      return command.rounds === rounds.length
        ? { ...tournament, rounds: rounds.slice(0, -1) }
        : 'tournament-changed';
    case 'finish':
      return isRoundPlaying(tournament) ? 'tables-playing' : { ...confirmAll(tournament), isOver: true };
    case 'reopen':
      return { ...tournament, isOver: false };
    default:
      return atTable(tournament, sender, command);
  }
}
