import { advance, fastForward, type Game, type GameTypes, type Move, type Ms } from './game.ts';
import { InputError } from './result.ts';

/** The format of notes, of the bot protocol, and of every record that needs no later one. */
export const FORMAT = 1;

/** The newest format that any game's record can have. */
export const LATEST_RECORD_FORMAT = 2;

/** The most moves in a record, and turns in notes. */
export const MAX_MOVES = 100_000;

/** One whole match: the cards as dealt, and the moves. */
export interface MatchRecord<T extends GameTypes = GameTypes> {
  readonly format: number;
  readonly game: string;
  readonly options: T['options'];
  readonly setup: T['setup'];
  readonly moves: readonly Move<T['action']>[];
  /** Deadlines before this time have passed. By default, the last move's time. */
  readonly until?: Ms;
}

function referee<T extends GameTypes>(game: Game<T>, record: MatchRecord<T>) {
  return (state: T['state'], move: Move<T['action']>, index: number): T['state'] => {
    const played = game.play(advance(game, state, move.at ?? 0), move);
    if (played.ok) return played.value;
    const which = `Move ${index + 1} (moves[${index}]: ${move.type} by seat ${move.seat})`;
    throw new InputError(`${which} is refused: ${played.error.message} [${played.error.code}]`, {
      problem: { ...played.error, path: ['moves', index], details: { seat: move.seat }, game: record.game },
    });
  };
}

/** The state in which a record ends. Throws an `InputError` that names the first move that the rules refuse. */
export function replayRecord<T extends GameTypes>(game: Game<T>, record: MatchRecord<T>): T['state'] {
  const start = game.start(record.options, record.setup);
  return advance(game, fastForward(game, start, record.moves, referee(game, record)), record.until ?? 0);
}

/** The state at the start, after each move, and at `until`. Each has its own history, so it is for short records. */
export function replayStates<T extends GameTypes>(game: Game<T>, record: MatchRecord<T>): T['state'][] {
  const play = referee(game, record);
  const states = [game.start(record.options, record.setup)];
  for (const [index, move] of record.moves.entries()) states.push(play(states[index], move, index));
  return [...states, advance(game, states.at(-1), record.until ?? 0)];
}
