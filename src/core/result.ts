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

/** Input that a person has to mend. Its message names the cause and the place. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
