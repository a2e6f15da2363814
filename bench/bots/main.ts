// Every claim about Sherlock 13's bots, each as one run of `parlour arena`.
import { percent } from '../../src/core/statistics.ts';
import { parlour } from '../../test/support/cli.ts';
import { flags, report, say } from '../flags.ts';

const COUNTS = [2, 3, 4];
const TARGETS: Record<number, number> = { 2: 0.66, 3: 0.48, 4: 0.32 };

const claim =
  (player: string, table: string, games: number, expert = false) =>
  (players: number) => ({ player, table, players, games, expert });

const claims = [
  ...COUNTS.map(claim('master', 'sharp', 1200)).map((main) => ({ ...main, target: TARGETS[main.players] })),
  ...COUNTS.map(claim('sharp', 'casual', 600)),
  ...COUNTS.map(claim('casual', 'novice', 600)),
  ...COUNTS.map(claim('master', 'sharp/2', 300)),
  ...[3, 4].map(claim('master', 'sharp/1', 300)),
  ...COUNTS.map(claim('master', 'casual', 300)),
  ...COUNTS.map(claim('master', 'sharp', 300, true)),
  ...COUNTS.map(claim('sharp', 'casual', 600, true)),
  ...COUNTS.map(claim('casual', 'novice', 600, true)),
];

const results = [];
for (const { player, table, players, games, expert, ...rest } of claims) {
  const seats = [player, ...Array(players - 1).fill(table)];
  const args = [
    '--games',
    `${flags.quick ? 12 : games}`,
    '--seed',
    flags.seed,
    '--json',
    ...(expert ? ['--expert'] : []),
  ];
  const {
    par,
    players: [{ share, interval, msPerMove }],
  } = JSON.parse((await parlour(['arena', ...seats, ...args])).stdout);
  const met = interval[0] > par && share >= (('target' in rest && rest.target) || 0);
  const name = `${player} against ${players - 1} ${table}${expert ? ', expert' : ''}`;
  say(
    `${name.padEnd(36)}${percent(share).padStart(7)} (${interval.map(percent).join(' to ')}) ${msPerMove.toFixed(0).padStart(4)} ms a move: ${met ? 'met' : 'MISSED'}`,
  );
  results.push({ name, share, interval, msPerMove, met });
}
if (flags.json) report({ claims: results });
if (!flags.quick && results.some(({ met }) => !met)) process.exitCode = 1;
