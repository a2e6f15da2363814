import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../src/core/random.ts';
import { findConflict, solve } from '../../src/games/sherlock13/deduction/index.ts';
import { withOwnAnswers } from '../../src/web/games/sherlock13/companion/cards.ts';
import { simplestCause } from '../../src/web/games/sherlock13/companion/causes.ts';
import { readTable, routeForTable } from '../../src/web/games/sherlock13/companion/table-link.ts';
import { notesAt, randomState, VARIANTS } from '../support/sherlock.ts';

const asked = (target, symbol, count) => ({ seat: 0, type: 'ask-one', target, symbol, count });

function causeOf(...turns) {
  const hand = ['moran', 'lestrade', 'watson', 'hudson'];
  const notes = {
    format: 1,
    game: 'sherlock13',
    options: { players: 3, expert: false },
    first: 0,
    seat: 0,
    hand,
    turns,
  };
  return simplestCause(notes, findConflict(notes));
}

test('each kind of contradiction is named, with the entries that make it', () => {
  expect(causeOf(asked(1, 'eye', 1), asked(2, 'book', 1), asked(1, 'eye', 0))).toMatchObject({
    kind: 'disagree',
    entries: [0, 2],
    seat: 1,
  });
  expect(causeOf(asked(1, 'skull', 2), asked(2, 'skull', 1))).toMatchObject({
    kind: 'tooMany',
    symbol: 'skull',
    held: 4,
  });
  expect(causeOf(asked(1, 'bulb', 1), asked(2, 'bulb', 1))).toMatchObject({ kind: 'tooFew', held: 2 });
  expect(causeOf(asked(1, 'skull', 2), asked(1, 'bulb', 0))).toMatchObject({ kind: 'oneHand', seat: 1 });
});

test("a plain cause is given even where the solver's own conflict is an earlier, harder one", () => {
  expect(causeOf(asked(1, 'skull', 2), asked(1, 'bulb', 0), asked(2, 'eye', 2))).toMatchObject({
    kind: 'tooMany',
    entries: [2],
  });
});

test.each(VARIANTS)('with %o, no deal fits the entries that a cause names', (options) => {
  const random = seededRandom('causes');
  let checked = 0;
  for (let seed = 0; seed < 15; seed++) {
    const heard = notesAt(randomState(options, seed, 7), 0);
    const turns = heard.turns.map((turn) =>
      turn.type === 'ask-one' ? { ...turn, count: pick(random, [0, 1, 2, 3]) } : turn,
    );
    const notes = withOwnAnswers({ ...heard, turns });
    const conflict = findConflict(notes);
    if (conflict.length === 0) continue;
    const { entries } = simplestCause(notes, conflict);
    const ignore = new Set([...turns.keys()].filter((index) => !entries.includes(index)));
    expect(solve(notes, { ignore }).deals).toBe(0);
    checked++;
  }
  expect(checked).toBeGreaterThan(0);
});

test("a table's link keeps its names whole, and one that is cut short is known", () => {
  const table = { names: ['민아 🦊', 'A&B=?', 'Jo'], expert: true, first: 2 };
  const [, written] = routeForTable(table).split('?table=');
  expect(readTable(written)).toEqual(table);
  expect(readTable(written.slice(0, -6))).toBeNull();
});
