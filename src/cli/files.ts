import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { InputError } from '../core/result.ts';
import { MAX_FILE_BYTES, parseFile } from '../files/json.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EEXIST: 'a file has that name',
  ENOTDIR: 'a part of its path is a file',
  ENOSPC: 'the disk is full',
};

export const causeOf = (error: NodeJS.ErrnoException): string => CAUSES[error.code ?? ''] ?? error.message;

/** The JSON in a file, or on standard input for `-`. */
export async function readJsonFile(path: string): Promise<unknown> {
  // One byte past the limit is enough to refuse a file, however long it goes on.
  const stream = createReadStream(path, { end: MAX_FILE_BYTES, ...(path === '-' && { fd: 0 }) });
  const bytes = await buffer(stream).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`Cannot read ${path}: ${causeOf(error)}.`);
  });
  return parseFile(bytes);
}
