import { open, rename, rm } from 'node:fs/promises';
import { InputError } from '../../core/result.ts';
import { openDatabase, READER_PATIENCE_MS, sqlitePath } from './open.ts';
import { openFile } from './sqlite.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  EACCES: 'permission is denied',
};

/** Copies a SQLite database as of one instant, even while a server writes to it. `target` appears whole or not at all. */
export async function backUp(folder: string, target: string): Promise<void> {
  // An empty file would be copied without complaint.
  await (await openDatabase({ data: folder }, 'read')).db.destroy();
  const source = await openFile(sqlitePath(folder), READER_PATIENCE_MS);
  const partial = `${target}.${process.pid}.partial`;
  try {
    // It will hold the hidden cards of matches in progress.
    const file = await open(partial, 'wx', 0o600);
    try {
      source.prepare('vacuum into ?').run([partial]);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(partial, target);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot back up to ${target}: ${CAUSES[code] ?? message}.`);
  } finally {
    source.close();
  }
}
