import { UnreadableError } from '../../room/state/read.ts';

/** SQLite's codes for a damaged file. libsql has no name for their finer kinds, so they are read by number. */
const SQLITE_CORRUPT = [11, 26];
const POSTGRES_CORRUPT = ['XX001', 'XX002'];

/** Whether stored data is damaged, so that trying again cannot help. Such an error's message quotes none of it. */
export function isDamage(error: unknown): error is Error {
  const { code, rawCode } = Object(error);
  return (
    error instanceof UnreadableError ||
    SQLITE_CORRUPT.includes(rawCode & 0xff) ||
    POSTGRES_CORRUPT.includes(code)
  );
}
