// Routes hold only letters, digits and a few signs, so any other text travels in them as base64url.

import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';

/** The closing `=` keeps a last `-` or `_` from being taken for punctuation. */
export const toRouteText = (text: string): string => `${toBase64url(new TextEncoder().encode(text))}=`;

/** Undefined for none, and for one that was mistyped. */
export function fromRouteText(written: string | null): string | undefined {
  try {
    return new TextDecoder().decode(fromBase64url((written ?? '').replaceAll('=', ''))) || undefined;
  } catch {
    return undefined;
  }
}
