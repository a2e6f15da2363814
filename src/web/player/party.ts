// The people round this device, and their score over both games, with the box or on the screen.

import { z } from 'zod';
import { range } from '../../core/lists.ts';
import { cleanName, distinctName } from '../../protocol/names.ts';
import { defineTexts } from '../locales/i18n.ts';
import type { Language } from '../locales/language.ts';
import { defineStore } from '../platform/storage.ts';

const useTexts = defineTexts('room');

export const USUAL_PARTY = 4;

const partySchema = z.object({
  /** How many are playing now. Null until they have said. */
  players: z.int().min(1).nullable(),
  /** By seat, as typed. Those who sit a game out keep their places at the end. */
  names: z.array(z.string()),
  first: z.int().min(0).nullable(),
  score: z.array(z.object({ name: z.string(), wins: z.int().min(0) })),
});
export type Party = z.infer<typeof partySchema>;

export const party = defineStore({
  key: 'party',
  version: 1,
  schema: partySchema,
  initial: { players: null, names: [], first: null, score: [] },
});

export const changeParty = (change: Partial<Party>): void =>
  party.update((before) => ({ ...before, ...change }));

/** A name for each of this many seats, no two alike. */
export function namesOf(typed: readonly string[], players: number, language: Language): string[] {
  const t = useTexts.in(language);
  const names: string[] = [];
  for (const seat of range(players))
    names.push(distinctName(cleanName(typed[seat] ?? '') || t('guest', { number: seat + 1 }), names));
  return names;
}

/** Undefined for someone whom the score has never counted. */
export const winsOf = (name: string): number | undefined =>
  party.get().score.find((row) => row.name === name)?.wins;

export const setWins = (name: string, wins: number): void =>
  changeParty({ score: [...party.get().score.filter((row) => row.name !== name), { name, wins }] });

/**
 * The party once a seat has been given a name. If someone else goes by it, the two change places, as when a player
 * leaves and the rest move up. Otherwise it is the same person under another name, who keeps their wins.
 */
export function withName(
  before: Party,
  seat: number,
  typed: string,
  players: number,
  language: Language,
): Party {
  const known = range(Math.max(players, before.names.length)).map((other) => before.names[other] ?? '');
  const namesake = known.findIndex(
    (name, other) => other !== seat && name !== '' && cleanName(name) === cleanName(typed),
  );
  const names = known.with(seat, typed);
  if (namesake >= 0) return { ...before, names: names.with(namesake, known[seat] ?? '') };
  const [old, fresh] = [known, names].map((all) => namesOf(all, players, language)[seat] ?? '');
  const isReturning = before.score.some(({ name }) => name === fresh);
  const score = before.score.map((row) =>
    row.name === old && !isReturning ? { ...row, name: fresh ?? '' } : row,
  );
  return { ...before, names, score };
}
