import { type Compilable, CompiledQuery } from 'kysely';
import type { Database } from './schema.ts';

const KEPT_SIZES = 200;

/**
 * Builds a query's text once for each number of rows, because building costs more than running.
 * The query must take the rows' values in order, and no others.
 */
function bySize<Row extends readonly unknown[], Answer>(build: (rows: readonly Row[]) => Compilable<Answer>) {
  const texts: string[] = [];
  return (rows: readonly Row[]): CompiledQuery<Answer> => {
    const text = texts[rows.length] ?? build(rows).compile().sql;
    if (rows.length < KEPT_SIZES) texts[rows.length] = text;
    return CompiledQuery.raw(text, rows.flat());
  };
}

/** The two statements that every commit runs. */
export const hotStatements = ({ db, dialect }: Database) => ({
  holdOwners: bySize((rows: readonly (readonly [code: string])[]) =>
    db
      .selectFrom('owners')
      .selectAll()
      .where('code', 'in', rows.flat())
      // So that a takeover comes wholly before this transaction or wholly after it. SQLite has one writer anyway.
      .$if(dialect === 'postgres', (query) => query.forShare()),
  ),
  addMoves: bySize((rows: readonly (readonly [code: string, position: number, entry: string])[]) =>
    db
      .insertInto('moves')
      .values(rows.map(([code, position, entry]) => ({ code, position, entry })))
      .onConflict((clash) => clash.doNothing()),
  ),
});
