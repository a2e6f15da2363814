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

/** One chunk past the limit is enough to refuse a file, however long it goes on. */
async function* upToLimit(chunks: AsyncIterable<Buffer>) {
  let length = 0;
  for await (const chunk of chunks) {
    yield chunk;
    length += chunk.length;
    if (length > MAX_FILE_BYTES) return;
  }
}

/** The JSON in a file, or on standard input for `-`. */
export async function readJsonFile(path: string): Promise<unknown> {
  // Read as a file, a pipe fails with EAGAIN whenever its writer is behind.
  const stream = path === '-' ? process.stdin : createReadStream(path);
  const bytes = await buffer(upToLimit(stream)).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`Cannot read ${path}: ${causeOf(error)}.`);
  });
  return parseFile(bytes);
}
