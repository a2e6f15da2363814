import { z } from 'zod';
import type { Ms } from '../core/game.ts';
import type { Refusal } from '../core/result.ts';
import { seatSchema as seat } from '../files/reading.ts';
import { gameCommandSchema, gameIdSchema } from '../games/index.ts';
import { command } from './command.ts';
import { FACES, MAX_CHAT_LENGTH, MAX_NOTES_LENGTH, REACTIONS, type Reaction } from './constants.ts';
import { guideRequestSchema } from './guide.ts';
import type { Patch } from './patch.ts';
import type { MemberId, Person } from './person.ts';
import { settingsChangeSchema } from './settings.ts';
import type { RelayedSound, Sound, SoundReceipt } from './sound.ts';

const count = z.int().min(0);
const text = z.string().max(200);
const face = z
  .int()
  .min(0)
  .max(FACES - 1);
/** When a name and portrait were chosen, by the clock of the device that chose them. */
const namedAt = z.number().min(0).optional();

/** The commands that every game has. `room/permissions.ts` says who may send each, and `room/commands.ts` what it does. */
const roomCommandSchema = z.discriminatedUnion('type', [
  // Outside the lobby, `sit` waits for the next match. `watch` stops waiting, and `leave` gives a seat up.
  command('sit', { seat: seat.optional() }),
  command('watch', {}),
  command('leave', {}),
  command('rename', { name: text, face: face.optional(), namedAt }),
  command('react', { reaction: z.enum(REACTIONS) }),
  command('say', { text: z.string().max(MAX_CHAT_LENGTH) }),
  command('request-transfer', {}),
  command('remove-member', { member: count }),
  command('take-host', {}),
  // A player's private marks, which the room keeps so that they follow the seat.
  command('keep-notes', { match: text, notes: z.string().max(MAX_NOTES_LENGTH) }),

  // In the lobby. `options` may be partial, and `options.players` is the number of seats.
  command('ready', { ready: z.boolean() }),
  command('configure', {
    game: gameIdSchema.optional(),
    options: z.record(text, z.unknown()).optional(),
    settings: settingsChangeSchema.optional(),
  }),
  command('set-bot', { seat, level: text.nullable() }),
  command('remove-seat', { seat }),
  command('list', { open: z.boolean() }),
  command('guide', { request: guideRequestSchema }),
  // Counts a game that was played with the box, or takes one back. `from` is the score that its sender saw.
  command('score', { member: count, from: count, wins: count.max(999) }),
  // Also once a match is over, for a rematch without those who have not answered.
  command('start', {}),

  // In a match. A move's `position`, `clock` and `proposal` (by its `endsAt`) are as its sender's screen had them.
  command('move', {
    match: text,
    position: count,
    clock: count.optional(),
    proposal: count.optional(),
    action: z.unknown(),
  }),
  command('resign', {}),
  command('abandon', { agree: z.boolean() }),
  command('hand-to-bot', { seat }),
  command('take-back', {}),
  command('pause', {}),
  command('resume', {}),
  command('skip', {}),
  command('withdraw-proposal', {}),

  // Once the match is over. With a `game`, the lobby is that game's.
  command('rematch', { match: text }),
  command('to-lobby', { game: gameIdSchema.optional() }),
]);

export const commandSchema = z.union([roomCommandSchema, gameCommandSchema]);
export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** A command travels with an id, which its reply repeats. */
export const addressSchema = z.object({ id: count });

/** What a client says about its connection. It gets no reply, and does not count as its player doing something. */
const signalSchema = z.discriminatedUnion('type', [
  command('pong', { n: count }),
  command('visibility', { isVisible: z.boolean() }),
]);
export type Signal = z.infer<typeof signalSchema>;
export type ClientMessage = (Command & z.infer<typeof addressSchema>) | Signal | Sound | SoundReceipt;

/** Looking at `id` first spares every command a failed parse. */
export const isSignal = (message: unknown): message is Signal =>
  Object(message).id === undefined && signalSchema.safeParse(message).success;

/** How a client introduces itself, apart from its secret. */
export const introductionSchema = z.object({
  /** Tells a tab that is reconnecting from a second tab with the same secret. */
  tab: z.string().max(64),
  name: text,
  face: face.optional(),
  /** A member takes this name and portrait only if they were chosen later than those that the room has. */
  namedAt,
  /** The first person's language gives the room's bots their names. */
  language: z.string().max(16).optional(),
  /** A person or a program takes a free seat in the lobby. A display never sits. */
  role: z.enum(['person', 'program', 'display']),
  /** "Play here": replace this player's other tab. */
  takeOver: z.boolean().optional(),
  /** A pass from `request-transfer` in another browser: that seat becomes this client's. */
  transfer: z.string().max(64).optional(),
});

export type Hello = z.infer<typeof introductionSchema> & {
  /** Stands for the secret of this client's browser. */
  readonly key: string;
  /** The keys of the same person's other browsers. Any of them returns to the same member. */
  readonly linkedKeys?: readonly string[];
};

/** How a command went. `request-transfer` gives a `pass`. */
export interface Reply {
  readonly refusal?: Refusal;
  readonly pass?: string;
}

export type CloseReason =
  /** This player is in another tab. */
  | 'elsewhere'
  /** Their seat went to another browser. */
  | 'moved'
  | 'removed'
  | 'signed-out'
  | 'room-full'
  /** The room's seats are reserved, and none is theirs. */
  | 'reserved'
  | 'bad-transfer'
  /** A pass cannot give a second seat. */
  | 'has-seat';

/** A change to the snapshot, and replies to commands. Both are sent only once they are stored. */
export interface Update {
  readonly type: 'update';
  readonly now: Ms;
  readonly patch?: Patch;
  readonly replies?: readonly (Reply & { readonly id: number })[];
}

/** Table talk. It is passed on at once, and stored nowhere. */
export type Talk = { readonly from: Person & { readonly id: MemberId } } & (
  | { readonly type: 'reaction'; readonly reaction: Reaction }
  | { readonly type: 'chat'; readonly text: string }
);

export type ServerMessage =
  | Update
  | { readonly type: 'ping'; readonly n: number }
  | Talk
  | RelayedSound
  | SoundReceipt
  | { readonly type: 'storage'; readonly failing: boolean }
  /** The last message. A client must not reconnect by itself after it. */
  | { readonly type: 'closed'; readonly reason: CloseReason };
