import { expect, test } from 'vitest';
import { rival, simulate } from '../../bench/rivals/simulate.ts';
import { range } from '../../src/core/lists.ts';
import { replayRecord } from '../../src/core/record.ts';
import * as mission from '../../src/games/mission007/highlights.ts';
import { rules } from '../../src/games/mission007/rules.ts';
import { highlightsOf, ranksOf } from '../../src/games/sherlock13/highlights.ts';
import { overview } from '../../src/games/sherlock13/review.ts';
import { DAWDLED } from '../support/records.ts';
import { affordable } from '../support/samples.ts';
import { botMatch, VARIANTS } from '../support/sherlock.ts';

const firstPlaces = (ranks) => ranks.flatMap((rank, seat) => (rank === Math.min(...ranks) ? seat : []));

test.each(affordable(VARIANTS))("Sherlock 13's highlights agree with the review, under %j", (options) => {
  for (const seed of range(4)) {
    const { record, states } = botMatch(options, seed, () => ({ level: 'casual' }));
    const [ranks, highlights] = [ranksOf(record), highlightsOf(record)];
    const { firstKnew, knowledge } = overview(record);
    expect([firstPlaces(ranks), highlights.length]).toEqual([
      [states.at(-1).winner],
      expect.toBeOneOf([2, 3]),
    ]);
    for (const { kind, seat, turn, cleared, suspects } of highlights) {
      const accused = record.moves.findIndex((move) => move.type === 'accuse' && move.seat === seat);
      if (kind === 'knew') expect(turn).toBe(firstKnew[seat]);
      if (kind === 'question')
        expect(cleared).toBe(knowledge[seat][turn - 1].suspects - knowledge[seat][turn].suspects);
      if (kind === 'gamble' || kind === 'miss') expect(suspects).toBe(knowledge[seat][accused].suspects);
    }
  }
});

test('someone who accuses a suspect whom they could have ruled out has not gambled', () => {
  const accuse = (seat) => ({ seat, type: 'accuse', suspect: DAWDLED.setup.hands[seat][0] });
  const kinds = highlightsOf({ ...DAWDLED, moves: [accuse(1), accuse(2)] }).map(({ kind }) => kind);
  expect(kinds).toEqual(['slip', 'slip', 'outlasted']);
});

test("Mission 007's highlights are what its rounds say", () => {
  const kinds = new Set();
  for (const seed of range(20)) {
    const { record } = simulate(['rookie', 'agent', 'ace'].map(rival), `podium ${seed}`, { cardsEach: 10 });
    const { rounds, phase } = replayRecord(rules, record);
    const [ranks, highlights] = [mission.ranksOf(record), mission.highlightsOf(record)];
    expect([firstPlaces(ranks), highlights.length]).toEqual([[phase.winner], expect.toBeOneOf([2, 3])]);
    for (const { kind, seat, amount } of highlights) {
      kinds.add(kind);
      const caught = rounds.filter(
        ({ reason, stoppedIn }) => reason === 'wrong-call' && stoppedIn.challengers?.includes(seat),
      );
      if (kind === 'caught') expect(amount).toBe(caught.length);
      if (kind === 'clean') expect(rounds.flatMap(({ takers }) => takers)).not.toContain(seat);
    }
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['caught', 'clean', 'quickest']));
});
