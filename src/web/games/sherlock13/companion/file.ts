import { z } from 'zod';
import { range } from '../../../../core/lists.ts';
import { check, type Fields, tidy } from '../../../../files/reading.ts';
import { fold } from '../../../../files/vocabulary.ts';
import { SUSPECTS, SYMBOLS } from '../../../../games/sherlock13/cards.ts';
import { readNotes } from '../../../../games/sherlock13/notes.ts';
import { HELP_LEVELS } from '../../../../games/sherlock13/room.ts';
import { PLAYERS } from '../../../../games/sherlock13/schemas.ts';
import { cleanName } from '../../../../protocol/names.ts';
import type { MarksBySpot } from '../sheet/marks.ts';
import type { Notebook } from './notebook.ts';

/** All that a notes file keeps of a sheet. */
export interface SavedSheet extends Omit<Notebook, 'id'> {
  readonly marks: MarksBySpot;
}

const SPOTS = [
  ...SUSPECTS.map((suspect) => `suspect:${suspect}`),
  ...range(PLAYERS.max).flatMap((seat) => SYMBOLS.map((symbol) => `cell:${seat}:${symbol}`)),
];

const FIELDS: Fields = {
  companion: null,
  names: null,
  help: fold,
  marks: null,
  ...Object.fromEntries(SPOTS.map((spot) => [spot, (mark: string) => mark.trim().toLowerCase()])),
};

const markSchema = z.preprocess(
  (mark) => (typeof mark === 'number' ? `${mark}` : mark),
  z.enum(['innocent', 'suspicious', '1+', '0', '1', '2', '3', '4', '5']),
);

const extrasSchema = z.object({
  companion: z
    .object({
      names: z.array(z.string().transform(cleanName)).max(PLAYERS.max).default([]),
      help: z.enum(HELP_LEVELS).default('none'),
      marks: z.record(z.string(), markSchema).default({}),
    })
    .prefault({}),
});

/** Plain notes, with the rest in one field that other readers of notes ignore. */
export const toFile = ({ notes, names, help, marks }: SavedSheet) => ({
  ...notes,
  companion: { names, help, marks },
});

/** Reads parsed JSON, which may be plain notes. Throws an `InputError`. */
export const fromFile = (json: unknown): SavedSheet => ({
  notes: readNotes(json),
  ...check(extrasSchema, tidy(json, FIELDS), 'sherlock13').companion,
});
