import type { SqliteDatabase, SqliteStatement } from 'kysely';
import type Libsql from 'libsql';

const KEPT_STATEMENTS = 400;

/**
 * libsql as Kysely's stock dialect wants it. Statements are kept, because preparing costs more than running.
 * One that meets a locked file stays "in progress" and blocks every later commit, so the lock is always taken first.
 */
export function adapt(file: Libsql.Database): SqliteDatabase {
  const control = (run: () => unknown): SqliteStatement => ({
    reader: false,
    all: () => [],
    iterate: () => [].values(),
    run() {
      run();
      return { changes: 0, lastInsertRowid: 0 };
    },
  });
  const begin = () => file.exec('begin immediate');
  const commit = () => file.exec('commit');
  // A full disk ends the transaction by itself.
  const rollback = () => file.inTransaction && file.exec('rollback');
  const statements = new Map(
    Object.entries({ begin, commit, rollback }).map(([text, run]) => [text, control(run)]),
  );

  function locked<Result>(write: () => Result): Result {
    if (file.inTransaction) return write();
    begin();
    try {
      const result = write();
      commit();
      return result;
    } finally {
      rollback();
    }
  }

  function prepare(text: string): SqliteStatement {
    const known = statements.get(text);
    if (known) return known;
    const statement = file.prepare(text);
    const prepared: SqliteStatement = {
      reader: /^(select|pragma)/.test(text),
      all: (values) => statement.all(values),
      run: (values) => locked(() => statement.run(values)),
      iterate: (values) => statement.iterate(values),
    };
    if (statements.size < KEPT_STATEMENTS) statements.set(text, prepared);
    return prepared;
  }

  return { prepare, close: () => file.close() };
}
