import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { visit } from 'jsonc-parser';
import { fileProblem, inputError } from './problems.ts';
import { MAX_DEPTH } from './reading.ts';

/** A match of ten times the usual length is under a fifth of this. */
export const MAX_FILE_BYTES = 8 * 1024 * 1024;

/** The JSON in a file: UTF-8, or whatever its byte order mark says. Throws an `InputError`. */
export function parseFile(bytes: Uint8Array): unknown {
  if (bytes.length > MAX_FILE_BYTES)
    throw inputError(fileProblem('too-large', { mebibytes: MAX_FILE_BYTES / 2 ** 20 }));
  // Despite its name, this is the Encoding Standard's "decode", with which browsers read pages.
  const text = legacyHookDecode(bytes);
  // Bytes that are not text come out as U+FFFD or NUL. As the last character, one only shows that the file is cut off.
  if (/[\0\ufffd]./s.test(text)) throw inputError(fileProblem('not-text'));
  return parseJson(text);
}

export function parseJson(text: string): unknown {
  const trimmed = text.trimEnd();
  if (trimmed === '') throw inputError(fileProblem('empty'));
  try {
    return JSON.parse(trimmed);
  } catch (error) {
    throwFirstFault(trimmed);
    throw error;
  }
}

/** Each engine words the errors of `JSON.parse` in its own way, and Safari's give no place. */
function throwFirstFault(text: string): void {
  let depth = 0;
  const enter = () => {
    if (++depth > MAX_DEPTH) throw inputError(fileProblem('too-deep', { most: MAX_DEPTH }));
  };
  const leave = () => {
    depth--;
  };
  const onError = (_code: unknown, offset: number, length: number, row: number, character: number) => {
    const value = text.slice(offset, offset + length);
    const position = { line: row + 1, column: character + 1 };
    const isClosing = value === '}' || value === ']';
    if (isClosing && text.slice(0, offset).trimEnd().endsWith(','))
      throw inputError(fileProblem('extra-comma', position));
    const isLastToken = offset + length >= text.length;
    if (value === '' || (depth > 0 && isLastToken && !isClosing))
      throw inputError(fileProblem('cut-off', position));
    throw inputError(fileProblem('not-json', { ...position, value }));
  };
  visit(
    text,
    { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError },
    { disallowComments: true },
  );
}
