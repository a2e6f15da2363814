import { SHOWING, sizeOf } from '../card-set.ts';
import { SYMBOLS, type SymbolId } from '../cards.ts';
import type { Sum } from './areas.ts';
import { type Inference, News } from './inferences.ts';
import type { Bounds, Sheet } from './sheet.ts';

/** Each part has what the others leave of the whole, and the whole has what the parts add up to. */
function shareOut(sheet: Sheet, news: News, symbol: SymbolId, { rule, parts, whole }: Sum): void {
  const total = sizeOf(SHOWING[symbol]);
  const all: Bounds = whole ? sheet.bounds(whole, symbol) : { min: total, max: total };
  const known = parts.map((part) => sheet.bounds(part, symbol));
  const least = known.reduce((count, { min }) => count + min, 0);
  const most = known.reduce((count, { max }) => count + max, 0);
  const because = (end: 'minBy' | 'maxBy', apartFrom?: number) => () => ({
    rule,
    sum: { parts: parts.map(({ zone }) => zone), whole: whole?.zone ?? null },
    premises: [
      apartFrom === undefined ? undefined : all[end === 'minBy' ? 'maxBy' : 'minBy'],
      ...known.map((bounds, index) => (index === apartFrom ? undefined : bounds[end])),
    ],
  });
  parts.forEach((part, index) => {
    const { min, max } = known[index] as Bounds;
    news.atMost(part, symbol, all.max - (least - min), because('minBy', index));
    news.atLeast(part, symbol, all.min - (most - max), because('maxBy', index));
  });
  if (!whole) return;
  news.atLeast(whole, symbol, least, because('minBy'));
  news.atMost(whole, symbol, most, because('maxBy'));
}

export const fromSums: Inference = (sheet) => {
  const news = new News(sheet);
  for (const symbol of SYMBOLS) for (const sum of sheet.areas.sums) shareOut(sheet, news, symbol, sum);
  return news.steps;
};
