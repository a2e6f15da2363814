import { z } from 'zod';
import type { MatchRecord } from '../../core/record.ts';
import { InputError } from '../../core/result.ts';
import { check, formatSchema, seatSchema, tidy } from '../../files/reading.ts';
import { handSize, SUSPECTS } from './cards.ts';
import { actionSchema, FIELDS, optionsSchema, suspects } from './schemas.ts';
import type { Options, Setup, Sherlock13 } from './types.ts';

const recordSchema = z.object({
  format: formatSchema,
  game: z.literal('sherlock13'),
  options: optionsSchema.prefault({}),
  setup: z.object({
    first: seatSchema,
    culprit: suspects.schema,
    sides: z.object({ left: suspects.schema, right: suspects.schema }).optional(),
    hands: z.array(z.array(suspects.schema)),
  }),
  moves: z.array(z.object({ seat: seatSchema }).and(actionSchema)),
});

function dealProblem({ players }: Options, { first, culprit, sides, hands }: Setup): string | null {
  if (hands.length !== players)
    return `setup.hands: ${hands.length} hands, but options.players is ${players}`;
  if (first >= players) return `setup.first: there is no seat ${first} among ${players} players`;
  if (players === 2 && !sides) return 'setup.sides: two players need a left and a right card';
  if (players !== 2 && sides) return 'setup.sides: only two players have side cards';
  const odd = hands.findIndex((hand) => hand.length !== handSize(players));
  if (odd >= 0) return `setup.hands[${odd}]: with ${players} players a hand has ${handSize(players)} cards`;
  const cards = [culprit, ...Object.values(sides ?? {}), ...hands.flat()];
  const twice = cards.find((card, index) => cards.indexOf(card) !== index);
  const missing = SUSPECTS.find((card) => !cards.includes(card));
  return twice ? `setup: ${twice} is dealt twice, and ${missing} not at all` : null;
}

export function readRecord(json: unknown): MatchRecord<Sherlock13> {
  const record = check(recordSchema, tidy(json, FIELDS));
  const problem = dealProblem(record.options, record.setup);
  if (problem) throw new InputError(`This deal is impossible. ${problem}`);
  return record;
}
