import { expect, test } from 'vitest';
import { solve } from '../../../src/games/sherlock13/deduction/index.ts';
import { readNotes } from '../../../src/games/sherlock13/notes.ts';
import { readCases } from '../../support/cases.ts';

test.each(readCases('sherlock13-notes'))('solves the notes: $name', ({ input, expected }) => {
  expect(solve(readNotes(input))).toMatchObject(expected);
});
