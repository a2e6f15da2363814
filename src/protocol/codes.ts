import { range } from '../core/lists.ts';
import { pick, type Random } from '../core/random.ts';

/** Without 0, O, 1, I and L, or the U that is misread as V. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTVWXYZ23456789';
export const CODE_LENGTH = 6;
const CODE = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);

const draw = (random: Random, letters: readonly string[], length: number): string =>
  range(length)
    .map(() => pick(random, letters))
    .join('');

export const randomCode = (random: Random): string => draw(random, [...ALPHABET], CODE_LENGTH);

const ID_ALPHABET = [...'abcdefghijkmnpqrstuvwxyz23456789'];

/** 100 random bits, because knowing a match's id or a pass is all the permission there is. */
export const randomId = (random: Random): string => draw(random, ID_ALPHABET, 20);

/** A room's code as typed, in any case and with any spaces or hyphens. Null if it cannot be one. */
export function readCode(typed: string): string | null {
  const code = typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  return CODE.test(code) ? code : null;
}

/** The id of a match or of a cafe table. */
export const LINKED_ID = /^[\w-]{8,64}$/;

/** Every route is made of these. Whatever follows is from the message round a link: a full stop, a bracket, a Korean particle. */
const ROUTE = /^[\w/?=&-]*/;

/** A route without what it picked up in a chat message. */
export const trimRoute = (route: string): string => ROUTE.exec(route)?.[0].replace(/[_?-]+$/, '') ?? '';

/** The first short link in a text, to a room, a cafe table, a match, a club or a tournament, in either form: `…/r/CODE` or `…/#/r/CODE`. */
export function findLink(text: string): { readonly server: string; readonly route: string } | null {
  const [, server, route] = /(https?:\/\/[^?#\s]+?)(?:\/?(?:\?[^#\s]*)?#)?(\/[rtmce]\/\S+)/i.exec(text) ?? [];
  return server && route ? { server, route: trimRoute(route) } : null;
}

/** The code at the start of a link's last part. */
export const readLinkedCode = (part: string): string | null =>
  readCode(part) ?? readCode(part.slice(0, CODE_LENGTH));

/** The server and the code in a room's link. */
export function readRoomLink(link: string): { readonly server: string; readonly code: string } | null {
  const found = findLink(link);
  const code = readLinkedCode(/^\/r\/([^/?]+)/i.exec(found?.route ?? '')?.[1] ?? '');
  return found && code ? { server: found.server, code } : null;
}

/** Whether a link with this host would work on its own machine alone. */
export const isLoopback = (hostname: string): boolean =>
  /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
