import { Presets, SingleBar } from 'cli-progress';
import { Piscina } from 'piscina';
import { itemAt, range, sum } from '../../core/lists.ts';
import { InputError } from '../../core/result.ts';
import { percent, winInterval } from '../../core/statistics.ts';
import { LEVELS } from '../../games/sherlock13/bots/levels.ts';
import { PLAYERS } from '../../games/sherlock13/schemas.ts';
import { killGroupsAtExit } from '../process-groups.ts';
import { onStopSignal } from '../signals.ts';
import { columns } from '../terminal.ts';
import { readEntrant } from './entrants.ts';
import type { Batch, Outcome } from './worker.ts';

export interface Flags {
  readonly games: number;
  readonly expert: boolean;
  readonly seed: string;
  readonly think: number;
  readonly timeout: number;
  readonly jobs: number;
}

/** Each batch starts its programs afresh, so there are few; the progress bar moves by them, so not too few. */
const BATCHES = 40;
const FORFEITS_SHOWN = 5;

async function playAll(batches: readonly Batch[], games: number, jobs: number): Promise<Outcome[]> {
  const pool = new Piscina<Batch, Outcome[]>({
    filename: new URL('worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: jobs,
    idleTimeout: 1000,
  });
  const bar = new SingleBar(
    { format: '{bar} {value}/{total} matches, {eta_formatted} left', clearOnComplete: true },
    Presets.shades_classic,
  );
  // Signals reach this thread alone, and the workers' programs must not outlive it.
  pool.on('message', killGroupsAtExit());
  onStopSignal((status) => {
    bar.stop();
    process.exit(status);
  });
  bar.start(games, 0);
  const play = async (batch: Batch) => {
    const outcomes = await pool.run(batch);
    const unstarted = outcomes
      .flatMap(({ forfeits }) => forfeits)
      .find(({ code }) => code === 'cannot-start');
    if (unstarted)
      throw new InputError(
        `Player ${unstarted.player + 1} ${unstarted.message}. The levels are ${LEVELS.join(', ')}.`,
      );
    bar.increment(outcomes.length);
    return outcomes;
  };
  try {
    return (await Promise.all(batches.map(play))).flat();
  } finally {
    bar.stop();
    await pool.destroy();
  }
}

export async function runArena(names: readonly string[], flags: Flags) {
  const { seed, expert, think } = flags;
  if (names.length < PLAYERS.min || names.length > PLAYERS.max)
    throw new InputError(
      `Name ${PLAYERS.min} to ${PLAYERS.max} players, not ${names.length}. Put a command with spaces in quotes.`,
    );
  const entrants = names.map((name) => readEntrant(name, think));
  const options = { players: names.length, expert };
  const deals = range(Math.ceil(flags.games / names.length));
  const size = Math.ceil(deals.length / BATCHES);
  const batches = range(Math.ceil(deals.length / size)).map((index): Batch => {
    return {
      entrants,
      options,
      seed,
      timeoutMs: flags.timeout,
      deals: deals.slice(index * size, (index + 1) * size),
    };
  });
  const games = deals.length * names.length;
  const outcomes = await playAll(batches, games, flags.jobs);
  const forfeits = outcomes.flatMap((outcome) => outcome.forfeits);
  const players = names.map((name, player) => {
    const wins = outcomes.filter(({ winner }) => winner === player).length;
    const total = (field: 'moves' | 'ms') => sum(outcomes.map((outcome) => itemAt(outcome[field], player)));
    return {
      name,
      wins,
      share: wins / games,
      interval: winInterval(wins, games),
      forfeits: forfeits.filter((forfeit) => forfeit.player === player).length,
      msPerMove: total('ms') / Math.max(1, total('moves')),
    };
  });
  const draws = outcomes.filter(({ winner }) => winner === null).length;
  return { options, seed, think, games, par: 1 / names.length, draws, players, forfeits };
}

export function standings({
  options,
  seed,
  games,
  par,
  draws,
  players,
  forfeits,
}: Awaited<ReturnType<typeof runArena>>): string[] {
  const rows = players.map(({ name, wins, share, interval, msPerMove, ...player }, index) => [
    `${index + 1}. ${name}`,
    `${wins}`,
    percent(share),
    interval.map(percent).join(' to '),
    `${player.forfeits}`,
    msPerMove.toFixed(1),
  ]);
  return [
    `${games} matches, ${options.expert ? 'expert' : 'basic'} rules, seed ${seed}. Par is ${percent(par)}.`,
    '',
    ...columns([['Player', 'Wins', 'Share', '95% interval', 'Forfeits', 'ms a move'], ...rows]),
    ...(draws > 0 ? [`${draws} drawn, because nobody accused.`] : []),
    ...forfeits
      .slice(0, FORFEITS_SHOWN)
      .map(({ player, game, message }) => `Match ${game}: player ${player + 1} forfeits: it ${message}`),
    ...(forfeits.length > FORFEITS_SHOWN
      ? [`…and ${forfeits.length - FORFEITS_SHOWN} more forfeits; --json lists them all.`]
      : []),
  ];
}
