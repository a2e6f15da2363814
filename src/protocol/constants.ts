// The first page needs these, and must load without the schemas.

/** Raised when a page that was loaded from an older server could no longer follow a room. */
export const PROTOCOL = 2;

/** The one Colyseus message type. Its bytes are a message of the room's protocol, in JSON. */
export const CHANNEL = 0;

/** A room pings each connection this often, so a longer silence means a dead link. */
export const HEARTBEAT_MS = 2000;
export const DEAD_LINK_MS = 4500;

export const MAX_NAME_LENGTH = 16;
export const MAX_TITLE_LENGTH = 32;
export const MAX_NOTES_LENGTH = 2000;

export const MAX_CHAT_LENGTH = 140;

/** A piece of sound is 64 ms at most, in 16 kHz µ-law, which has a byte for each sample. */
export const PIECE_BYTES = 1024;

/** How many portraits and colours there are. Both lists only ever grow, since their numbers are stored. */
export const FACES = 24;
export const COLOURS = 8;

/** Set phrases. Each screen shows them in its own language. */
export const REACTIONS = [
  'clap',
  'laugh',
  'wow',
  'think',
  'oops',
  'hurry',
  'hello',
  'luck',
  'close',
  'wait',
  'again',
  'thanks',
] as const;
export type Reaction = (typeof REACTIONS)[number];
