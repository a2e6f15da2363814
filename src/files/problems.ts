import { z } from 'zod';
import { FORMAT } from '../core/record.ts';
import { InputError, type Path, type Problem } from '../core/result.ts';

/** Makes a `problem(code, details)` from a table of English messages, which also types each code's details. */
export function problemMaker<Messages extends Record<string, (details: never) => string>>(
  messages: Messages,
  game?: string,
) {
  return <Code extends keyof Messages & string>(
    code: Code,
    ...[details]: Parameters<Messages[Code]>
  ): Problem<Code> => ({
    code,
    message: (messages[code] as Messages[Code])(details as never),
    details: details ?? {},
    path: [],
    game,
  });
}

/** The error for a problem at a place in a file. `preface` opens its English message. */
export function inputError(problem: Problem, path: Path = [], preface = ''): InputError {
  const place = path.length > 0 ? `${z.core.toDotPath(path)}: ` : '';
  return new InputError(preface + place + problem.message, { problem: { ...problem, path } });
}

/** The parameters for a check in a schema, so that its refusal is a problem of Parlour's own. */
export const refusedWith = (problemWith: (value: unknown) => Problem) => ({
  error: ({ input }: { input?: unknown }) => problemWith(input).message,
  params: { problemWith },
});

/** A schema for one value, which says in its own way why it refuses one. */
export const valueSchema = <Value>(
  accepts: (value: unknown) => boolean,
  problemWith: (value: unknown) => Problem,
): z.ZodType<Value> => z.custom<Value>(accepts, refusedWith(problemWith));

export type FileKind = 'record' | 'notes' | 'training' | 'profile' | 'replays';

const KINDS: Record<FileKind, string> = {
  record: 'a record',
  notes: 'a file of Sherlock 13 notes',
  training: 'a file of Mission 007 training',
  profile: 'a profile',
  replays: 'a file of replays',
};

const EXPECTED: Record<FileKind, string> = {
  record: 'expected a record: one JSON object with "format", "game", "setup" and "moves"',
  notes: 'expected notes: one JSON object with "format", "game", "first", "seat", "hand" and "turns"',
  training: `this is not ${KINDS.training}`,
  profile: `this is not ${KINDS.profile}`,
  replays: `this is not ${KINDS.replays}`,
};

interface Position {
  readonly line: number;
  readonly column: number;
}

interface Choice {
  readonly value: unknown;
  readonly noun: string;
  readonly choices: readonly string[];
}

interface Ambiguity {
  readonly value: string;
  readonly candidates: readonly string[];
  /** The candidates' English names. */
  readonly names: readonly string[];
}

const quoted = (text: string): string => JSON.stringify(text.slice(0, 40));

const MESSAGES = {
  'too-large': ({ mebibytes }: { mebibytes: number }) =>
    `The file is larger than the limit of ${mebibytes} MiB.`,
  'too-many-moves': ({ length, most }: { length: number; most: number }) =>
    `The file has ${length} moves, and the limit is ${most}.`,
  'not-text': () =>
    'The file is damaged, or is neither UTF-8 text nor UTF-16 with a byte order mark. Save it as UTF-8.',
  empty: () => 'The file is empty.',
  'cut-off': ({ line, column }: Position) =>
    `The file is cut off: its JSON stops unfinished at line ${line}, column ${column}.`,
  'not-json': ({ line, column, value }: Position & { value: string }) =>
    `This is not valid JSON at line ${line}, column ${column}: ${quoted(value)} cannot stand there. Check the commas, quotation marks and brackets nearby. A file must be whole, and saved as UTF-8 or as UTF-16 with a byte order mark.`,
  'too-deep': ({ most }: { most: number }) => `The file is nested more than ${most} deep.`,
  'too-many-faults': () => 'The file has too many faults to list.',
  'unknown-kind': ({ wanted }: { wanted: FileKind }) => EXPECTED[wanted],
  'other-kind': ({ wanted, kind }: { wanted: FileKind; kind: FileKind }) =>
    `This is ${KINDS[kind]}, not ${KINDS[wanted]}.`,
  'later-format': ({ format, latest }: { format: number; latest: number }) =>
    `this file has format ${format}, from a later Parlour; this one reads up to format ${latest}. Upgrade to open it.`,
  'unknown-format': ({ value }: { value: unknown }) =>
    `expected ${FORMAT}, ${value === undefined ? 'but it is missing' : `not ${JSON.stringify(value).slice(0, 40)}`}`,
  'unknown-name': ({ value, noun, choices }: Choice) =>
    typeof value === 'string'
      ? `${quoted(value)} is not a ${noun}; use one of ${choices.join(', ')}`
      : `expected a ${noun}, one of ${choices.join(', ')}`,
  'ambiguous-name': ({ value, candidates, names }: Ambiguity) =>
    `${quoted(value)} could be ${candidates.map((id, index) => `${id} (${names[index]})`).join(' or ')}; write one of them`,
  'seat-out-of-range': ({ value, players }: { value: number; players: number }) =>
    `there is no seat ${value} among ${players} players; seats start at 0`,
};

/** What can be wrong with a file of any game. */
export const fileProblem = problemMaker(MESSAGES);
export type FileProblemCode = keyof typeof MESSAGES;
