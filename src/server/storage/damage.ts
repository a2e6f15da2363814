import { UnreadableError } from '../../room/state/read.ts';

/** SQLite's and PostgreSQL's codes for a damaged page or index. */
const CORRUPT = /^(SQLITE_CORRUPT|SQLITE_NOTADB|XX00[12])/;

/** Whether stored data is damaged, so that trying again cannot help. Such an error's message quotes none of it. */
export const isDamage = (error: unknown): error is Error =>
  error instanceof UnreadableError || CORRUPT.test(String(Object(error).code));
