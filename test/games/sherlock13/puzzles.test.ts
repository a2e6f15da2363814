import { expect, test } from 'vitest';
import { suspectsLeft } from '../../../src/games/sherlock13/deduction/index.ts';
import { explainMoves } from '../../../src/games/sherlock13/engine/analysis.ts';
import { isRight, isSolvable, makePuzzle } from '../../../src/games/sherlock13/puzzles.ts';

test.each([
  ['easy', [2]],
  ['medium', [3]],
  ['hard', [4, 5, 6, 7, 8, 9]],
])('a puzzle that is %s has a few right moves, well ahead of the rest', (difficulty, suspects) => {
  const { notes, moves } = makePuzzle('test', difficulty);
  const right = moves.filter(({ move }) => isRight(moves, move));
  expect(right.length).toBeOneOf([1, 2, 3]);
  expect(right.at(-1).chance - moves[right.length].chance).toBeGreaterThanOrEqual(0.06);
  expect(suspectsLeft(notes)).toBeOneOf(suspects);
  expect(isRight(moves, explainMoves(notes)[0].move)).toBe(true);
});

test("a position is no puzzle if its best move rests on guessing at the others' reasons", () => {
  const ask = (seat, target, symbol, count) => ({ seat, type: 'ask-one', target, symbol, count });
  const notes = {
    options: { players: 3, expert: false },
    first: 1,
    seat: 0,
    hand: ['moran', 'lestrade', 'watson', 'hudson'],
    turns: [
      ask(1, 2, 'skull', 0),
      ask(2, 0, 'skull', 1),
      ask(0, 1, 'skull', 1),
      ask(1, 0, 'necklace', 1),
      ask(2, 1, 'necklace', 1),
    ],
  };
  // Adler and Moriarty are level by the answers, and only the others' questions point to Adler.
  const moves = explainMoves(notes);
  expect(moves[0].move).toEqual({ type: 'accuse', suspect: 'adler' });
  expect(moves[0].tell).toEqual({ seat: expect.toBeOneOf([1, 2]), turn: expect.toBeOneOf([3, 4]) });
  expect(isSolvable({ notes, moves })).toBe(false);
});
