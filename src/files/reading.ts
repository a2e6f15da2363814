import { z } from 'zod';
import { FORMAT } from '../core/record.ts';
import { InputError } from '../core/result.ts';
import { fold } from './vocabulary.ts';

/** A match of ten times the usual length is under a fifth of this. */
export const MAX_FILE_BYTES = 8 * 1024 * 1024;
const MAX_DEPTH = 32;

// Node and browsers both have it, but it is in neither's shared types.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

/** The JSON in a file saved as UTF-8 or UTF-16, with or without a byte order mark. */
export function parseFile(bytes: Uint8Array): unknown {
  if (bytes.length > MAX_FILE_BYTES) {
    throw new InputError(`The file is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
  }
  const encoding = encodingOf(bytes);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`The file is not whole ${encoding.toUpperCase()} text. Save it as UTF-8.`);
  }
  return parseJson(text);
}

export function parseJson(text: string): unknown {
  const trimmed = text.trimEnd();
  if (trimmed === '') throw new InputError('The file is empty.');
  try {
    return JSON.parse(trimmed);
  } catch (error) {
    const reason = (error as Error).message.replace(/\p{Cc}+/gu, ' ');
    const offset = Number(/position (\d+)/.exec(reason)?.[1] ?? (/end of/i.test(reason) ? Infinity : -1));
    if (offset < 0) throw new InputError(`This is not valid JSON: ${reason}`);
    const lines = trimmed.slice(0, offset).split(/\r\n?|\n/);
    const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
    throw new InputError(
      offset >= trimmed.length
        ? `The file is cut off: its JSON stops unfinished at ${place}.`
        : `This is not valid JSON at ${place}: ${reason.replace(/ (in JSON )?at position.*/, '')}.`,
    );
  }
}

/** For each field that a reader knows, how to tidy the text that it holds. */
export type Fields = Readonly<Record<string, ((text: string) => unknown) | null>>;

/** Numbers and truth values that were typed inside quotes. */
export function literal(text: string): unknown {
  const word = text.trim().toLowerCase();
  if (/^\d{1,15}$/.test(word)) return Number(word);
  return word === 'true' || word === 'false' ? word === 'true' : text;
}

const COMMON_FIELDS: Fields = {
  format: literal,
  game: fold,
  options: null,
  players: literal,
  setup: null,
  first: literal,
  moves: null,
  seat: literal,
  target: literal,
};

/** Spells the known fields, and the text in them, as the schemas expect. Drops all other fields. */
export function tidy(json: unknown, gameFields: Fields): unknown {
  const fields = { ...COMMON_FIELDS, ...gameFields };
  const spellings = new Map(Object.keys(fields).map((key) => [fold(key), key]));
  const visit = (value: unknown, field: string, depth: number): unknown => {
    if (depth > MAX_DEPTH) throw new InputError(`"${field}" is nested more than ${MAX_DEPTH} deep.`);
    if (typeof value === 'string') return fields[field]?.(value) ?? value;
    if (Array.isArray(value)) return value.map((item) => visit(item, field, depth + 1));
    if (value === null || typeof value !== 'object') return value;
    const tidied: Record<string, unknown> = {};
    for (const [written, inner] of Object.entries(value)) {
      const key = Object.hasOwn(fields, written) ? written : spellings.get(fold(written));
      // A field spelled exactly wins over a look-alike that some other program added.
      if (key === undefined || (key !== written && Object.hasOwn(value, key))) continue;
      tidied[key] = visit(inner, key, depth + 1);
    }
    return tidied;
  };
  return visit(json, '', 0);
}

/** The first thing wrong, with its place. */
export function describeProblem(error: z.ZodError): string {
  const [issue] = error.issues;
  const place = z.core.toDotPath(issue?.path ?? []);
  const cause = issue?.message
    .replace(/^Invalid input: /, '')
    .replace('received undefined', 'but it is missing');
  return place === '' ? `${cause}` : `${place}: ${cause}`;
}

/** Checks tidied JSON against a schema, or throws an `InputError`. */
export function check<Value>(schema: z.ZodType<Value>, json: unknown): Value {
  const parsed = schema.safeParse(json);
  if (!parsed.success) throw new InputError(describeProblem(parsed.error));
  return parsed.data;
}

export const formatSchema = z.literal(FORMAT, {
  error: ({ input }) =>
    typeof input === 'number' && input > FORMAT
      ? `this file has format ${input}, from a later Parlour; this one reads format ${FORMAT}. Upgrade to open it.`
      : `expected ${FORMAT}`,
});

export const seatSchema = z.int().min(0).max(99);
