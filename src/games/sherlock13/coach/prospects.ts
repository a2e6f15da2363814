import type { Move, Seat } from '../../../core/game.ts';
import { itemAt, range } from '../../../core/lists.ts';
import { memoized } from '../../../core/memoized.ts';
import type { Random } from '../../../core/random.ts';
import { FORMAT, replayRecord } from '../../../core/record.ts';
import { drawSetups } from '../deduction/draw.ts';
import { outcomesOf } from '../deduction/index.ts';
import { rules } from '../rules.ts';
import type { Action, Notes, State, Turn } from '../types.ts';
import { notesOf } from '../view.ts';
import { chancesOf, type Form, type Nearness, nearnessOf } from './chances.ts';

/** Deals are tried until this much is done, in deals visited, so that a review is the same on every device. */
const WORK = 500_000;
const DEALS = { least: 24, most: 96 };
/** The cost of trying one move in one deal for one seat. */
const WORK_PER_TRY = 40;

/** A move is not good because a rival may overlook what it shows them. */
const CAREFUL: Form = { care: 0.75, passedUp: 0.2 };

/** A turn without its answer. */
export function moveIn(turn: Turn): Move<Action> {
  if (turn.type === 'ask-all') return { seat: turn.seat, type: 'ask-all', symbol: turn.symbol };
  if (turn.type === 'ask-one')
    return { seat: turn.seat, type: 'ask-one', target: turn.target, symbol: turn.symbol };
  if (turn.type === 'take') return { seat: turn.seat, type: 'take', side: turn.side };
  return turn.type === 'accuse' ? { seat: turn.seat, type: 'accuse', suspect: turn.suspect } : turn;
}

function played(state: State, action: Action): State {
  const next = rules.play(state, { ...action, seat: state.turn });
  if (!next.ok) throw new Error(next.error.message);
  return next.value;
}

/**
 * For each of these moves, its player's chance of winning after it, in each of some deals that fit their notes.
 * The real deal has no part in it. None of the moves may be an accusation.
 */
export function prospects(notes: Notes, moves: readonly Action[], random: Random): number[][] {
  const forms = range(notes.options.players).map(() => CAREFUL);
  let work = 0;
  // Many deals give a seat the same notes.
  const knowing = memoized((text: string) => {
    const outcomes = outcomesOf(JSON.parse(text));
    work += outcomes.work;
    const answers = memoized((question: Extract<Action, { symbol: string }>) => {
      const rows = outcomes.of(question, notes.seat);
      return memoized((row: number) => nearnessOf(itemAt(rows, row)));
    });
    return { now: nearnessOf(outcomes.odds), answers };
  });
  const knowledgeIn = (state: State) =>
    forms.map((_, seat) => {
      const known = notesOf(rules.view(state, seat));
      return knowing(
        JSON.stringify(notes.options.expert ? known : { ...known, hand: known.hand.toSorted() }),
      );
    });
  const chanceIn = (state: State, nearness: readonly Nearness[]) =>
    itemAt(chancesOf(state, nearness, forms), notes.seat);

  function chanceAfter(state: State, move: Action, known: ReturnType<typeof knowledgeIn>): number {
    // Any card may follow a take, and the first stands for them all.
    const after =
      move.type === 'take'
        ? played(played(state, move), { type: 'discard', card: itemAt(itemAt(state.hands, state.turn), 0) })
        : played(state, move);
    const turn = itemAt(after.turns, -1);
    if (!('symbol' in move) || !('symbol' in turn))
      return chanceIn(
        after,
        knowledgeIn(after).map(({ now }) => now),
      );
    const heardBy = (listener: Seat) =>
      turn.type === 'ask-one'
        ? turn.count
        : turn.raised.reduce((bits, seat) => (seat === listener ? bits : bits | (1 << seat)), 0);
    return chanceIn(
      after,
      known.map(({ answers }, seat) => answers(move)(heardBy(seat))),
    );
  }

  const byMove = moves.map((): number[] => []);
  const past = {
    format: FORMAT,
    game: notes.game,
    options: notes.options,
    moves: notes.turns.map(moveIn),
  } as const;
  for (const [tried, setup] of drawSetups(notes, DEALS.most, random).entries()) {
    if (tried >= DEALS.least && work > WORK) break;
    const state = replayRecord(rules, { ...past, setup });
    const known = knowledgeIn(state);
    work += WORK_PER_TRY * moves.length * forms.length;
    for (const [index, move] of moves.entries()) itemAt(byMove, index).push(chanceAfter(state, move, known));
  }
  return byMove;
}
