import { expect, test } from 'vitest';
import { readRecord } from '../../src/games/index.ts';
import { readSeating, recordFile } from '../../src/protocol/record-file.ts';
import { readCases } from '../support/cases.ts';

const [{ input: record }] = readCases('sherlock13-records');

test.each([0, 1, null])('a file keeps its names and the seat %s, and is the same record', (seat) => {
  const seating = { names: ['민준', 'Ada'], seat };
  const saved = JSON.parse(JSON.stringify(recordFile(record, seating)));
  expect(readSeating(saved, 2)).toEqual(seating);
  expect(readRecord(saved)).toEqual(record);
});

test.each([
  [{}, ['', ''], null],
  [{ Names: ['  Mina\n', 'Mina'], SEAT: '1' }, ['Mina', 'Mina 2'], 1],
  [{ names: ['\u200b', '\u202eAda', 'a third'], seat: 2 }, ['', 'Ada'], null],
  [{ names: [7, 'Ada'], seat: 'window' }, ['', 'Ada'], null],
  [{ names: { 0: 'Ada' }, seat: -1 }, ['', ''], null],
])('%j never spoils a record', (extra, names, seat) => {
  expect(readSeating({ ...record, ...extra }, 2)).toEqual({ names, seat });
  expect(readRecord({ ...record, ...extra })).toEqual(record);
});
