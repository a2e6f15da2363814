import { expect, test } from 'vitest';
import { localTime, periodAround, seasonOn } from '../../src/club/seasons.ts';

test("a date is the club's own", () => {
  const at = Date.parse('2026-12-31T15:30Z');
  expect([localTime(at, 'Asia/Seoul'), localTime(at, 'America/Los_Angeles')]).toEqual([
    { date: '2027-01-01', hour: 0 },
    { date: '2026-12-31', hour: 7 },
  ]);
});

test.each([
  ['2027-01-03', 'week', '2026-12-28/2027-01-03'],
  ['2028-02-10', 'month', '2028-02-01/2028-02-29'],
  ['2026-12-31', 'quarter', '2026-10-01/2026-12-31'],
  ['2027-01-01', 'year', '2027-01-01/2027-12-31'],
])('%s is in the %s %s', (date, length, period) => expect(periodAround(date, length)).toBe(period));

test('a season runs to its end when the length changes, and the next never overlaps it', () => {
  const on = (date, length) => seasonOn(date, length, '2027-01-01/2027-01-31');
  expect(['2027-01-31', '2027-02-01', '2027-04-01'].map((date) => on(date, 'quarter'))).toEqual([
    '2027-01-01/2027-01-31',
    '2027-02-01/2027-03-31',
    '2027-04-01/2027-06-30',
  ]);
  expect(on('2027-01-05', 'week')).toBe('2027-01-01/2027-01-31');
});
