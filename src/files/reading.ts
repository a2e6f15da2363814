import { z } from 'zod';
import { itemAt } from '../core/lists.ts';
import { FORMAT, LATEST_RECORD_FORMAT, MAX_MOVES } from '../core/record.ts';
import { InputError } from '../core/result.ts';
import { problemOf } from './issues.ts';
import { type FileKind, fileProblem, inputError, valueSchema } from './problems.ts';
import { fold } from './vocabulary.ts';

export const MAX_DEPTH = 32;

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
    if (depth > MAX_DEPTH) throw inputError(fileProblem('too-deep', { most: MAX_DEPTH }));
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

function parse<Value>(schema: z.ZodType<Value>, json: unknown): z.ZodSafeParseResult<Value> {
  try {
    return schema.safeParse(json);
  } catch (error) {
    // Zod collects every fault, and overflows the stack at about a hundred thousand.
    throw error instanceof RangeError ? inputError(fileProblem('too-many-faults')) : error;
  }
}

/** Checks tidied JSON against a schema, or throws an `InputError`. `game` is whose schema it is. */
export function check<Value>(schema: z.ZodType<Value>, json: unknown, game?: string): Value {
  const parsed = parse(schema, json);
  if (parsed.success) return parsed.data;
  const problem = { ...problemOf(itemAt(parsed.error.issues, 0), json), game };
  throw new InputError(describeProblem(parsed.error), { problem });
}

/** The fields that only one kind of file has. */
const OWN_FIELDS: Readonly<Record<FileKind, readonly string[]>> = {
  record: ['setup', 'moves'],
  notes: ['hand', 'turns'],
  training: ['situations', 'bests'],
  profile: ['parts'],
  replays: ['replays'],
};

export const PROFILE_FORMAT = 2;

/** Throws an `InputError` if the JSON is plainly not the kind of file wanted, or is too long to be read. */
export function requireKind(wanted: FileKind, json: unknown): void {
  const entries = Object.entries(typeof json === 'object' ? (json ?? {}) : {});
  const fields = new Map(entries.map(([key, value]) => [fold(key), value]));
  const format = fields.get('format');
  // A later format may have other fields, and `formatSchema` has the message for it.
  const latest = fields.has('parts') ? PROFILE_FORMAT : fields.has('moves') ? LATEST_RECORD_FORMAT : FORMAT;
  if (typeof format === 'number' && format > latest) return;
  const kinds = (Object.keys(OWN_FIELDS) as FileKind[]).filter((kind) =>
    OWN_FIELDS[kind].some((field) => fields.has(field)),
  );
  const moves = fields.get('moves') ?? fields.get('turns');
  if (Array.isArray(moves) && moves.length > MAX_MOVES)
    throw inputError(fileProblem('too-many-moves', { length: moves.length, most: MAX_MOVES }));
  if (kinds.includes(wanted)) return;
  const [kind] = kinds;
  throw inputError(
    kind && (fields.has('game') || fields.has('kind'))
      ? fileProblem('other-kind', { wanted, kind })
      : fileProblem('unknown-kind', { wanted }),
  );
}

/** Accepts every format from the first to `latest`. */
export const formatsSchema = <Format extends number = number>(latest: number) =>
  valueSchema<Format>(
    (value) => Number.isInteger(value) && Number(value) >= FORMAT && Number(value) <= latest,
    (value) =>
      typeof value === 'number' && value > latest
        ? fileProblem('later-format', { format: value, latest })
        : fileProblem('unknown-format', { value }),
  );

export const formatSchema = formatsSchema<typeof FORMAT>(FORMAT);

export const seatSchema = z.int().min(0).max(99);
