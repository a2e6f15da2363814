import { expect, onTestFinished, test } from 'vitest';
import { DAY_MS } from '../../src/core/dates.ts';
import { Calendar } from '../../src/server/storage/calendar.ts';
import { openDatabase } from '../../src/server/storage/open.ts';
import { temporaryFolder } from '../support/server.ts';

const START = Date.UTC(2026, 0, 1);
const dayOf = (date) => (date - START) / DAY_MS;

async function service(processes = 1) {
  const database = await openDatabase({ data: temporaryFolder() });
  onTestFinished(() => database.db.destroy());
  const clock = { ranMs: 0, offDays: 0 };
  const date = () => START + clock.ranMs + clock.offDays * DAY_MS;
  const calendars = Array.from({ length: processes }, () => new Calendar(database, date, () => clock.ranMs));
  /** Runs with the date this far out. Gives the day by which it then erases, and the day that it stamps. */
  async function run(days, offDays) {
    clock.offDays = offDays;
    for (let day = 0; day <= days; day++) {
      if (day > 0) clock.ranMs += DAY_MS;
      for (const calendar of calendars) await calendar.update();
    }
    return [calendars[0].earliest(), calendars[0].latest()].map(dayOf);
  }
  await run(0, 0);
  return run;
}

test.each([1, 3])('with %i processes, six days with a wrong date make nothing older', async (processes) => {
  const run = await service(processes);
  await run(5, 0);
  expect(await run(6, 400)).toEqual([11, 411]);
  expect(await run(6, -400)).toEqual([-383, 17]);
  expect(await run(3, 0)).toEqual([20, 20]);
});

test('after a long outage, things expire again within two weeks', async () => {
  const run = await service();
  expect(await run(14, 100)).toEqual([114, 114]);
});
