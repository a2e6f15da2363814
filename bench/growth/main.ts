// What the server's larger jobs cost at the usual size, at ten times it, and at the limit.
import { flags, report } from '../flags.ts';
import { busyBots } from './bots.ts';
import { reopening, replaying } from './replays.ts';
import { sweeping } from './sweep.ts';

const atSizes = async <Figures>(sizes: number[], measure: (size: number) => Figures | Promise<Figures>) => {
  const rows = [];
  for (const size of flags.quick ? sizes.slice(0, 2) : sizes) rows.push({ size, ...(await measure(size)) });
  return rows;
};

report({
  replayOfMoves: await atSizes([30, 300, 3000, 20_000, 40_000, 100_000], replaying),
  reopenWithMoves: await atSizes([30, 300, 2000, 20_000], (moves) => reopening('moves', moves)),
  reopenWithPile: await atSizes([10, 100, 1000, 4998], (cards) => reopening('pile', cards)),
  sweepOfShortMatches: await atSizes([1000, 10_000, 100_000], (matches) => sweeping(matches, 30)),
  sweepOfLongMatches: await atSizes([1000, 10_000, 100_000], (matches) => sweeping(matches, 400)),
  roomsOfMasters: await atSizes([4, 40, 400], busyBots),
});
process.exit();
