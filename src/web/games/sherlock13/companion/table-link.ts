// The link that sets up the companion for one table, on each of its players' phones.

import { z } from 'zod';
import { PLAYERS } from '../../../../games/sherlock13/schemas.ts';
import { cleanName } from '../../../../protocol/names.ts';
import { fromRouteText, toRouteText } from '../../../platform/route-text.ts';

const tableSchema = z
  .tuple([
    z.array(z.string().transform(cleanName)).min(PLAYERS.min).max(PLAYERS.max),
    z.boolean(),
    z.int().min(0),
  ])
  .transform(([names, expert, first]) => ({ names, expert, first: first % names.length }));

/** Its players' names, clockwise. */
export interface LinkedTable {
  readonly names: readonly string[];
  readonly expert: boolean;
  readonly first: number;
}

export const COMPANION_ROUTE = '/sherlock13/companion';

export const routeForTable = ({ names, expert, first }: LinkedTable): string =>
  `${COMPANION_ROUTE}?table=${toRouteText(JSON.stringify([names, expert, first]))}`;

/** Null for a link that was cut short. */
export function readTable(written: string): LinkedTable | null {
  try {
    return tableSchema.parse(JSON.parse(fromRouteText(written) ?? ''));
  } catch {
    return null;
  }
}
