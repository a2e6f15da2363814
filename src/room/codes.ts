import { range } from '../core/lists.ts';
import { pick, type Random } from '../core/random.ts';

/** Without 0, O, 1, I and L, or the U that is misread as V. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTVWXYZ23456789';
export const CODE_LENGTH = 6;
const CODE = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);

export const randomCode = (random: Random): string =>
  range(CODE_LENGTH)
    .map(() => pick(random, [...ALPHABET]))
    .join('');

/** A room's code as typed, in any case and with any spaces or hyphens. Null if it cannot be one. */
export function readCode(typed: string): string | null {
  const code = typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  return CODE.test(code) ? code : null;
}

/** The server and the code in a room's link, in either of its forms: `…/r/CODE` or `…/#/r/CODE`. */
export function readRoomLink(link: string): { readonly server: string; readonly code: string } | null {
  const [, server, typed = ''] =
    /^(https?:\/\/[^?#\s]+?)(?:\/?(?:\?[^#]*)?#)?\/r\/([^/?#]+)/i.exec(link.trim()) ?? [];
  const code = readCode(typed);
  return server && code ? { server, code } : null;
}
