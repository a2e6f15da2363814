// Everything exported from this folder is a promise to keep: add to it, and never take away.
export { advance, type Game, type Move, type Ms, type Seat, type Viewer } from '../core/game.ts';
export { type Random, secureRandom, seededRandom } from '../core/random.ts';
export { FORMAT, type MatchRecord, replayRecord } from '../core/record.ts';
export { InputError, type Problem, type Refusal, type Result } from '../core/result.ts';
export { type GameId, readRecord } from '../games/index.ts';
