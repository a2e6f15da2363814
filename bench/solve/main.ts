// Exact deduction against brute force, on positions from bot matches, and how often it can be explained.
import { range, sum } from '../../src/core/lists.ts';
import { quantile } from '../../src/core/statistics.ts';
import { SUSPECTS } from '../../src/games/sherlock13/cards.ts';
import { solve } from '../../src/games/sherlock13/deduction/index.ts';
import { Explainer, type Explanation, spelledOut } from '../../src/games/sherlock13/explain/index.ts';
import type { Notes } from '../../src/games/sherlock13/types.ts';
import { bruteForce } from '../../test/support/brute-force.ts';
import { botMatch, notesAt, VARIANTS } from '../../test/support/sherlock.ts';
import { flags, report } from '../flags.ts';

const MATCHES = flags.quick ? 10 : 100;
const BRUTE_FORCED = flags.quick ? 3 : 15;

const idleBytes = process.memoryUsage.rss();

function timeMs(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}

const positionsOf = (options: object): Notes[] =>
  range(MATCHES).flatMap((match) =>
    botMatch(options, `${flags.seed}/${match}`)
      .states.slice(0, -1)
      .map((state) => notesAt(state, state.turn)),
  );

/** How many findings of a kind get a chain, and how long it is, with the steps within suppositions. */
function chainsFor(kind: 'cleared' | 'guilty', explanations: readonly Explanation[]) {
  const own = explanations.filter(({ finding }) => finding.kind === kind);
  const lengths = own.flatMap(({ steps }) => (steps ? spelledOut(steps).length : []));
  return {
    findings: own.length,
    explained: lengths.length / own.length,
    withinTenSteps: lengths.filter((length) => length <= 10).length / own.length,
    medianSteps: quantile(lengths, 0.5),
  };
}

function explaining(positions: readonly Notes[]) {
  const explanations = positions.flatMap((notes) => {
    const explainer = new Explainer(notes);
    return SUSPECTS.filter((card) => !notes.hand.includes(card)).flatMap(
      (suspect) => explainer.explain({ suspect }) ?? [],
    );
  });
  const cleared = chainsFor('cleared', explanations);
  return { explained: cleared.explained, cleared, culprit: chainsFor('guilty', explanations) };
}

const hardest = positionsOf({ players: 4, expert: true });
for (const notes of hardest) solve(notes);
// The peak so far also covers the bots that made the positions.
const peakMbAboveIdle = (process.resourceUsage().maxRSS * 1024 - idleBytes) / 1e6;

const sampled = range(BRUTE_FORCED).map(
  (index) => hardest[Math.floor(((index + 0.5) * hardest.length) / BRUTE_FORCED)] as Notes,
);
const pairs = sampled.map((notes) => ({
  brute: timeMs(() => bruteForce(notes)),
  exact: timeMs(() => solve(notes)),
}));

const variants = VARIANTS.map((options) => {
  const positions = positionsOf(options);
  const times = positions.map((notes) => timeMs(() => solve(notes)));
  return {
    ...options,
    positions: positions.length,
    medianMs: quantile(times, 0.5),
    p99Ms: quantile(times, 0.99),
    ...explaining(positions),
  };
});

report({
  timesBruteForce: sum(pairs.map(({ brute }) => brute)) / sum(pairs.map(({ exact }) => exact)),
  medianMs: variants.at(-1)?.medianMs,
  peakMbAboveIdle,
  variants,
});
