import { itemAt, range } from '../../src/core/lists.ts';
import { pick, seededRandom } from '../../src/core/random.ts';
import type { Style } from '../../src/games/sherlock13/bots/index.ts';
import { botMatch, VARIANTS } from '../../test/support/sherlock.ts';

const STYLES: Style[] = [
  { level: 'novice' },
  { level: 'casual' },
  { level: 'casual' },
  { level: 'sharp' },
  { level: 'sharp' },
  { level: 'sharp', oneIn: 2 },
  { level: 'sharp', oneIn: 1 },
];
/** Most people play by the basic rules. */
const TABLES = [...VARIANTS, ...VARIANTS.filter(({ expert }) => !expert)];

/** A seeded match between bots. Every third round of the tables is among `sharp` bots alone, and the others are mixed. */
export function mixedMatch(seed: string, index: number) {
  const options = itemAt(TABLES, index % TABLES.length);
  const isAllSharp = Math.floor(index / TABLES.length) % 3 === 0;
  const random = seededRandom('styles', seed, index);
  const styles = range(options.players).map(
    (): Style => (isAllSharp ? { level: 'sharp' } : pick(random, STYLES)),
  );
  const { record, states } = botMatch(options, `${seed}/${index}`, (seat) => styles[seat]);
  return { record, isAllSharp, winner: states.at(-1).winner as number };
}
