import { parseArgs } from 'node:util';

export const { values: flags } = parseArgs({
  options: {
    json: { type: 'boolean', default: false },
    quick: { type: 'boolean', default: false },
    // For `input`: see input/cores.ts.
    'share-cores': { type: 'boolean', default: false },
    // For `load`: how long it measures its full number of rooms.
    seconds: { type: 'string' },
    // For `load`: two processes with PostgreSQL and Redis, and how many rooms they hold between them.
    cluster: { type: 'boolean', default: false },
    rooms: { type: 'string' },
    // For `train` and `bots`: only tables of this many.
    players: { type: 'string' },
    // For `hearing` and `speech`: a folder of recordings, and which of its speakers to try, with commas between them.
    voices: { type: 'string' },
    speakers: { type: 'string' },
    // Tune on any other seed, so that this one stays a fair test.
    seed: { type: 'string', default: 'measure' },
  },
});

export const say = (line: string) => flags.json || console.log(line);

export function report(figures: Record<string, unknown>): void {
  const rounded = JSON.stringify(
    figures,
    (_, value) =>
      typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value,
    flags.json ? 0 : 2,
  );
  console.log(rounded);
}

export const isChosen = (players: number): boolean => (flags.players ?? `${players}`) === `${players}`;
