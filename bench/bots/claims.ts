// Every claim about Sherlock 13's bots, and how each is judged.
import { percent } from '../../src/core/statistics.ts';
import type { Level } from '../../src/games/sherlock13/bots/levels.ts';
import { heldOutField } from './field.ts';
import { bot, describe, measure } from './matches.ts';

const RIVALS = {
  field: heldOutField,
  sharp: bot({ level: 'sharp' }),
  'sharp/2': bot({ level: 'sharp', oneIn: 2 }),
  'sharp/1': bot({ level: 'sharp', oneIn: 1 }),
  casual: bot({ level: 'casual' }),
  novice: bot({ level: 'novice' }),
};

interface Row {
  readonly level: Level;
  readonly rivals: keyof typeof RIVALS;
  readonly expert?: boolean;
  /** For two, three and four players, like `targets`. */
  readonly matches: readonly number[];
  readonly targets?: readonly number[];
}

const ROWS: readonly Row[] = [
  { level: 'master', rivals: 'field', matches: [4000, 2400, 1200], targets: [0.72, 0.64, 0.54] },
  { level: 'master', rivals: 'sharp', matches: [1200, 1200, 600], targets: [0.862, 0.533, 0.415] },
  { level: 'master', rivals: 'casual', matches: [600, 600, 1200] },
  { level: 'master', rivals: 'sharp/2', matches: [300, 300, 200] },
  // With two players, `sharp` itself waits until it is certain.
  { level: 'master', rivals: 'sharp/1', matches: [0, 300, 200] },
  { level: 'master', rivals: 'sharp', expert: true, matches: [300, 300, 200] },
  ...[false, true].flatMap((expert): Row[] => [
    { level: 'sharp', rivals: 'casual', expert, matches: [600, 600, 600] },
    { level: 'casual', rivals: 'novice', expert, matches: [600, 600, 600] },
  ]),
];

export const CLAIMS = ROWS.flatMap(({ level, rivals, expert = false, matches, targets }) =>
  matches.map((count, at) => ({
    level,
    rivals,
    options: { players: at + 2, expert },
    matches: count,
    target: targets?.[at] ?? 0,
  })),
).filter(({ matches }) => matches > 0);

/** A level must beat par. `master` must also reach its target, and beat what `sharp` takes in its place. */
export function judge({ level, rivals, options, matches, target }: (typeof CLAIMS)[number], seed: string) {
  const table = { options, rivals: RIVALS[rivals], seed };
  const result = measure(bot({ level }), table, matches);
  const bySharp =
    level === 'master' && rivals !== 'sharp' ? measure(RIVALS.sharp, table, matches).share : null;
  const met = result.interval[0] > Math.max(1 / options.players, bySharp ?? 0) && result.share >= target;
  const name = `${level} against ${options.players - 1} ${rivals}${options.expert ? ', expert' : ''}`;
  const beside = bySharp === null ? '' : `; sharp takes ${percent(bySharp)}`;
  const line = `${name.padEnd(36)}${describe(result)}${beside}: ${met ? 'met' : 'MISSED'}`;
  return { line, figures: { name, ...result, bySharp, met } };
}
