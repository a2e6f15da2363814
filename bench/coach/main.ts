// Whether the review's chances come true, and how long a review takes.
import { range, sum } from '../../src/core/lists.ts';
import { quantile } from '../../src/core/statistics.ts';
import { chancesOf } from '../../src/games/sherlock13/coach/chances.ts';
import { coach } from '../../src/games/sherlock13/coach/index.ts';
import { positionsOf } from '../../src/games/sherlock13/coach/positions.ts';
import { flags, report } from '../flags.ts';
import { mixedMatch } from './matches.ts';

const MATCHES = flags.quick ? 200 : 2000;
const REVIEWS = flags.quick ? 9 : 54;

const matches = range(MATCHES).map((index) => mixedMatch(flags.seed, index));
const ratings = matches.flatMap(({ record, winner, isAllSharp }) =>
  positionsOf(record)
    .slice(0, -1)
    .flatMap(({ state, nearness, forms }) =>
      chancesOf(state, nearness, forms)
        .map((chance, seat) => ({ chance, won: Number(seat === winner), isAllSharp }))
        .filter((_, seat) => !state.out.includes(seat)),
    ),
);

function calibration(some: typeof ratings) {
  const tenths = range(10).map((tenth) => {
    const own = some.filter(({ chance }) => Math.min(9, Math.floor(chance * 10)) === tenth);
    const mean = (key: 'chance' | 'won') => sum(own.map((rating) => rating[key])) / own.length;
    return { positions: own.length, rated: mean('chance'), won: mean('won') };
  });
  return { worstGap: Math.max(...tenths.map(({ rated, won }) => Math.abs(rated - won))), tenths };
}

/** The whole review of seat 0. */
const reviews = matches.slice(0, REVIEWS).map(({ record }) => {
  const startedAt = performance.now();
  coach.survey(record);
  const own = [...record.moves.keys()].filter((index) => record.moves[index].seat === 0);
  const grades = own.map((index) => coach.advise(record, index).grade);
  return { ms: performance.now() - startedAt, grades, expert: record.options.expert };
});
const times = (expert: boolean) => {
  const all = reviews.filter((one) => one.expert === expert).map(({ ms }) => ms);
  return { medianMs: quantile(all, 0.5), worstMs: quantile(all, 1) };
};
const grades = reviews.flatMap((one) => one.grades);

report({
  matches: MATCHES,
  all: calibration(ratings),
  amongSharpBots: calibration(ratings.filter(({ isAllSharp }) => isAllSharp)),
  review: { basic: times(false), expert: times(true) },
  grades: Object.fromEntries(
    [...new Set(grades)].map((grade) => [grade, grades.filter((one) => one === grade).length]),
  ),
});
