// A table's name travels in the link on its card, so that a card needs nothing stored, and never expires.

import { fromRouteText, toRouteText } from '../../../platform/route-text.ts';

export const cardRoute = (table: string, name: string | undefined, page = ''): string =>
  `/t/${table}${page}${name ? `?name=${toRouteText(name)}` : ''}`;

export const nameOnCard = (search: URLSearchParams): string | undefined => fromRouteText(search.get('name'));

/** The route that gives a cafe table a new room, in place of an earlier party's. */
export const newPartyRoute = (table: string, name: string | undefined, code: string, game?: string): string =>
  `/t/${table}?not=${code}${game ? `&game=${game}` : ''}${name ? `&name=${toRouteText(name)}` : ''}`;
