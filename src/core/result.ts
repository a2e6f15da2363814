/** Why something was not done. Screens translate `code`; `message` is English, for terminals. */
export interface Refusal<Code extends string = string> {
  readonly code: Code;
  readonly message: string;
}

export type Result<Value, Code extends string = string> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Refusal<Code> };

export const ok = <Value>(value: Value): { ok: true; value: Value } => ({ ok: true, value });

/** Makes a `refuse(code)` from a table of English messages. */
export function refuser<Code extends string>(messages: Record<Code, string>) {
  return (code: Code): { ok: false; error: Refusal<Code> } => ({
    ok: false,
    error: { code, message: messages[code] },
  });
}

/** The fields and indexes that lead to a value in a file, such as `['moves', 2, 'symbol']`. */
export type Path = readonly (string | number)[];

/** What is wrong with a file, and where, in a form that a screen can put into any language. */
export interface Problem<Code extends string = string> extends Refusal<Code> {
  /** Empty when it concerns the whole file. */
  readonly path: Path;
  /** The facts that the code speaks of, such as the offending `value`. */
  readonly details: Readonly<Record<string, unknown>>;
  /** The game whose codes, fields and ids these are, once that is known. */
  readonly game?: string;
}

/** Input that a person has to mend. Its message names the cause and the place, in English. */
export class InputError extends Error {
  override readonly name = 'InputError';
  /** Every error about the content of a record, notes or a training file has one. */
  readonly problem: Problem | undefined;

  constructor(message?: string, options?: ErrorOptions & { readonly problem?: Problem }) {
    super(message, options);
    this.problem = options?.problem;
  }
}
