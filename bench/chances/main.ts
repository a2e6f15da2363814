// Whether the review's chances come true in fresh matches between `master` bots.
import { range } from '../../src/core/lists.ts';
import { mean } from '../../src/core/statistics.ts';
import { overview } from '../../src/games/sherlock13/review.ts';
import { mastersMatch } from '../calibrate/matches.ts';
import { flags, isChosen, report } from '../flags.ts';

/** For two, three and four players. */
const MATCHES = flags.quick ? [6, 2, 1] : [700, 450, 200];

const ratings = MATCHES.flatMap((count, index) =>
  range(isChosen(index + 2) ? count : 0).flatMap((match) => {
    const { record, winner } = mastersMatch(index + 2, flags.seed, match);
    // A player who is out, or certain and on turn, says nothing about the calibration.
    return overview(record).chances.flatMap((chances) =>
      chances.flatMap((chance, seat) =>
        chance > 0 && chance < 1 ? { chance, won: Number(seat === winner) } : [],
      ),
    );
  }),
);

const tenths = range(10).map((tenth) => {
  const own = ratings.filter(({ chance }) => Math.floor(chance * 10) === tenth);
  return {
    ratings: own.length,
    rated: mean(own.map(({ chance }) => chance)),
    won: mean(own.map(({ won }) => won)),
  };
});
report({
  matches: MATCHES,
  worstGap: Math.max(...tenths.map(({ rated, won }) => Math.abs(rated - won) || 0)),
  tenths,
});
