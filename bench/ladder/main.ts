// Plays each opponent of both ladders against the one below it.
import { rungLevel } from '../../src/core/ladder.ts';
import { range } from '../../src/core/lists.ts';
import { winInterval } from '../../src/core/statistics.ts';
import { games } from '../../src/games/index.ts';
import { rules } from '../../src/games/mission007/rules.ts';
import { LADDER_OPTIONS } from '../../src/games/mission007/solo.ts';
import { LADDER } from '../../src/games/sherlock13/bots/ladder.ts';
import { parlour } from '../../test/support/cli.ts';
import { flags, report } from '../flags.ts';
import { rival, simulate } from '../rivals/simulate.ts';

const MATCHES = flags.quick ? 300 : 2000;
/** `master` is a hundred times slower than the others. */
const WITH_MASTER = flags.quick ? 20 : 600;

async function sherlock13(upper: number) {
  const count = LADDER[upper - 1].level === 'master' ? WITH_MASTER : MATCHES;
  const levels = [upper, upper - 1].map(rungLevel);
  const { stdout } = await parlour([
    'arena',
    ...levels,
    '--games',
    `${count}`,
    '--seed',
    flags.seed,
    '--json',
  ]);
  return { wins: JSON.parse(stdout).players[0].wins, count };
}

/** Each deal is played from both seats. */
async function mission007(upper: number) {
  const won = range(MATCHES).filter((match) => {
    const seat = match % 2;
    const players = [upper - seat, upper - 1 + seat].map(rungLevel).map(rival);
    return rules.winner(simulate(players, `${flags.seed}/${match >> 1}`, LADDER_OPTIONS).state) === seat;
  });
  return { wins: won.length, count: MATCHES };
}

const figures = {};
for (const [game, play] of Object.entries({ sherlock13, mission007 })) {
  const steps = [];
  for (let rung = 2; rung <= games[game].bots.rungs; rung++) {
    const { wins, count } = await play(rung);
    steps.push({ rung, beatsTheOneBelow: wins / count, interval: winInterval(wins, count) });
  }
  figures[game] = { isInOrder: steps.every(({ interval }) => interval[0] > 0.5), steps };
}
report(figures);
