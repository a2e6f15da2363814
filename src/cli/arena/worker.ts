import { parentPort } from 'node:worker_threads';
import type { Seat } from '../../core/game.ts';
import { itemAt, range } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { ok, type Refusal } from '../../core/result.ts';
import { chooseMove } from '../../games/sherlock13/bots/index.ts';
import { rules } from '../../games/sherlock13/rules.ts';
import type { Action, Options, View } from '../../games/sherlock13/types.ts';
import { notesOf } from '../../games/sherlock13/view.ts';
import { Program } from '../program.ts';
import type { Entrant } from './entrants.ts';

export interface Batch {
  readonly entrants: readonly Entrant[];
  readonly options: Options;
  readonly seed: string;
  readonly timeoutMs: number;
  readonly deals: readonly number[];
}

export interface Forfeit extends Refusal {
  readonly player: number;
  /** From 1. */
  readonly game: number;
}

export interface Outcome {
  /** An index into the entrants; null for a draw. */
  readonly winner: number | null;
  readonly forfeits: readonly Forfeit[];
  /** By entrant. */
  readonly moves: readonly number[];
  readonly ms: readonly number[];
}

/** Programs that never accuse draw after this many moves. */
const MOST_MOVES = 400;

/** A seat that has forfeited goes out by naming one of its own cards. */
const giveUp = ({ swapping, hand }: View): Action =>
  swapping ? { type: 'discard', card: itemAt(hand, 0) } : { type: 'accuse', suspect: itemAt(hand, 0) };

async function playMatch(
  batch: Batch,
  programs: readonly (Program | null)[],
  deal: number,
  shift: number,
): Promise<Outcome> {
  const { entrants, options, seed } = batch;
  const playerAt = (seat: Seat) => (seat + shift) % entrants.length;
  const [moves, ms] = [entrants.map(() => 0), entrants.map(() => 0)];
  const forfeits: Forfeit[] = [];
  let state = rules.start(options, rules.deal(options, seededRandom('arena', seed, deal)));
  while (state.winner === null && state.turns.length < MOST_MOVES) {
    const player = playerAt(state.turn);
    const entrant = itemAt(entrants, player);
    const view = rules.view(state, state.turn);
    let action = giveUp(view);
    if (!forfeits.some((forfeit) => forfeit.player === player)) {
      const started = performance.now();
      const random = seededRandom('arena', seed, deal, shift, state.turns.length);
      const chosen =
        'style' in entrant
          ? ok(chooseMove(notesOf(view), entrant.style, random))
          : await (programs[player] as Program).move(notesOf(view), rules.actions(view));
      ms[player] = itemAt(ms, player) + performance.now() - started;
      moves[player] = itemAt(moves, player) + 1;
      if (chosen.ok) action = chosen.value;
      else forfeits.push({ player, game: deal * entrants.length + shift + 1, ...chosen.error });
    }
    const played = rules.play(state, { ...action, seat: state.turn });
    if (!played.ok) throw new Error(`A checked move was refused: ${played.error.message}`);
    state = played.value;
  }
  return { winner: state.winner === null ? null : playerAt(state.winner), forfeits, moves, ms };
}

export default async function playBatch(batch: Batch): Promise<Outcome[]> {
  const programs = batch.entrants.map((entrant) =>
    'command' in entrant
      ? new Program(entrant.command, {
          timeoutMs: batch.timeoutMs,
          onGroup: (news) => parentPort?.postMessage(news),
        })
      : null,
  );
  try {
    const outcomes = [];
    for (const deal of batch.deals) {
      for (const shift of range(programs.length))
        outcomes.push(await playMatch(batch, programs, deal, shift));
    }
    return outcomes;
  } finally {
    await Promise.all(programs.map((program) => program?.close()));
  }
}
