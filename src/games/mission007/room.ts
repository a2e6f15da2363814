import { z } from 'zod';
import type { GameRoom } from '../../core/definition.ts';
import { ok, type Result } from '../../core/result.ts';
import { acceptWord } from './words.ts';

const settings = z.object({
  /** The custom words that players have added to the pad. */
  words: z.array(z.string()).readonly(),
  /** Under `aloud`: the players hear each other, but share no table, so every screen has to show one. */
  voiceCall: z.boolean(),
  /** Where the party is, once it has said. Parlour plays each call to those who are `apart`, unless they have a `voiceCall`. */
  place: z.enum(['together', 'apart']).nullable(),
  /** Under `aloud`: the choices for tapped calls, which return when calls are tapped again. */
  tapped: z.object({ judge: z.enum(['table', 'referee']), limitMs: z.int().min(1).max(600_000) }).nullable(),
  /** Whether screens say whose turn it is to flip. Without that, flipping when skipped is as easy as in the printed game. */
  prompts: z.boolean(),
});
export type RoomSettings = Readonly<z.infer<typeof settings>>;

const word = z.string().max(200);
const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('add-word'), word }),
  z.object({ type: z.literal('remove-word'), word }),
]);
export type LobbyCommand = z.infer<typeof commandSchema>;

function carryOut({ words }: RoomSettings, command: LobbyCommand): Result<Partial<RoomSettings>> {
  if (command.type === 'remove-word') return ok({ words: words.filter((other) => other !== command.word) });
  const accepted = acceptWord(command.word, words);
  return accepted.ok ? ok({ words: [...words, accepted.value] }) : accepted;
}

export const room: GameRoom<RoomSettings, LobbyCommand, { readonly cardsEach: number | null }> = {
  settings,
  defaults: { words: [], voiceCall: false, place: null, tapped: null, prompts: true },
  withStrangers: {},
  firstOptions: { cardsEach: 10 },
  // The box says 20 minutes at most, for its whole deck.
  minutesFor: ({ cardsEach }) => Math.min(20, Math.ceil((cardsEach ?? Infinity) * 0.7)),
  commands: { schema: commandSchema, settings: ['words'], carryOut },
};
