import { advance, type Game, type GameTypes, type Move, type Ms } from './game.ts';
import { InputError } from './result.ts';

/** The newest format of records and notes that this version reads and writes. */
export const FORMAT = 1;

/** One whole match: the cards as dealt, and the moves. */
export interface MatchRecord<T extends GameTypes = GameTypes> {
  readonly format: typeof FORMAT;
  readonly game: string;
  readonly options: T['options'];
  readonly setup: T['setup'];
  readonly moves: readonly Move<T['action']>[];
  /** Deadlines before this time have passed. By default, the last move's time. */
  readonly until?: Ms;
}

/**
 * Referees a record. Gives the state at the start, after each move, and at `until`.
 * Throws an `InputError` that names the first move that the rules refuse.
 */
export function replayStates<T extends GameTypes>(game: Game<T>, record: MatchRecord<T>): T['state'][] {
  let state = game.start(record.options, record.setup);
  const states = [state];
  record.moves.forEach((move, index) => {
    const played = game.play(advance(game, state, move.at ?? 0), move);
    if (!played.ok) {
      const which = `Move ${index + 1} (moves[${index}]: ${move.type} by seat ${move.seat})`;
      throw new InputError(`${which} is refused: ${played.error.message} [${played.error.code}]`, {
        problem: { ...played.error, path: ['moves', index], details: { seat: move.seat }, game: record.game },
      });
    }
    state = played.value;
    states.push(state);
  });
  return [...states, advance(game, state, record.until ?? 0)];
}

/** The state in which a record ends. */
export const replayRecord = <T extends GameTypes>(game: Game<T>, record: MatchRecord<T>): T['state'] =>
  replayStates(game, record).at(-1);
