import { z } from 'zod';
import { seatSchema as seat } from '../files/reading.ts';
import { gameIdSchema } from '../games/index.ts';
import { type ClientMessage, HELP_LEVELS, MAX_NOTES_LENGTH, REACTIONS } from './snapshot.ts';

const MIN_TURN_MS = 1000;
const MAX_TURN_MS = 3_600_000;

const id = z.int().min(0);
const text = z.string().max(200);

export const settingsSchema = z
  .object({
    first: seat.nullable(),
    help: z.enum(HELP_LEVELS),
    turnMs: z.int().min(MIN_TURN_MS).max(MAX_TURN_MS).nullable(),
  })
  .partial();

const command = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), id, ...shape });

export const clientMessageSchema: z.ZodType<ClientMessage> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('pong'), n: id }),
  command('move', { match: text, position: id, clock: id.optional(), action: z.unknown() }),
  command('sit', { seat: seat.optional() }),
  command('watch', {}),
  command('rename', { name: text }),
  command('ready', { ready: z.boolean() }),
  command('add-word', { word: text }),
  command('remove-word', { word: text }),
  command('leave', {}),
  command('request-transfer', {}),
  command('react', { reaction: z.enum(REACTIONS) }),
  command('configure', {
    game: gameIdSchema.optional(),
    options: z.record(text, z.unknown()).optional(),
    settings: settingsSchema.optional(),
  }),
  command('set-bot', { seat, level: text.nullable() }),
  command('remove-seat', { seat }),
  command('start', {}),
  command('remove-player', { seat }),
  command('keep-notes', { match: text, notes: z.string().max(MAX_NOTES_LENGTH) }),
  command('resign', {}),
  command('abandon', { agree: z.boolean() }),
  command('hand-to-bot', { seat }),
  command('take-back', {}),
  command('pause', {}),
  command('resume', {}),
  command('skip', {}),
  command('withdraw-proposal', {}),
  command('rematch', { match: text }),
  command('to-lobby', {}),
]);

/** Enough of an unreadable message to answer it. */
export const addressedSchema = z.object({ id });
