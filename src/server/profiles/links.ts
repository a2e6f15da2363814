import { randomBytes, randomUUID } from 'node:crypto';
import type { KeyChange } from '../../room/connections/admission.ts';
import { isKnownToClub } from '../clubs/members.ts';
import { type Database, inTransaction } from '../storage/schema.ts';
import {
  BROWSER_ROLES,
  type Db,
  findKey,
  keyOf,
  keysWith,
  LINK_ROLES,
  lockKeys,
  openedBy,
  type Role,
  secretsOf,
} from './keys.ts';
import { emptyProfile, eraseProfile, MAX_BROWSERS } from './profiles.ts';

/** The server keeps only a link's hash, so each browser that shows one may need its own. */
const MAX_LINKS = 2 * MAX_BROWSERS;

/** `links` ends the links, `browsers` also signs the other browsers out, and `profile` also deletes the profile. */
export type Reach = 'links' | 'browsers' | 'profile';

const ENDED_ROLES: Readonly<Record<Reach, readonly Role[]>> = {
  links: ['browser-and-link'],
  browsers: BROWSER_ROLES,
  profile: BROWSER_ROLES,
};

/** Keys that have been signed out matter only while some room or club knows them, or a result waits under them. */
const forgetUnusedKeys = (db: Db, id: string) =>
  db
    .deleteFrom('profile_secrets')
    .where('profile_id', '=', id)
    .where('role', '=', 'revoked')
    .where(({ not }) => not(isKnownToClub))
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('members').select('code').whereRef('members.key', '=', 'profile_secrets.key'))),
    )
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('uncollected_results as waiting')
            .select('id')
            .whereRef('waiting.key', '=', 'profile_secrets.key'),
        ),
      ),
    )
    .execute();

/** Erases a profile. If rooms know the player by keys that are now signed out, an empty one stays to hold those keys. */
async function deleteProfile(db: Db, id: string, now: number): Promise<void> {
  await db.deleteFrom('uncollected_results').where('key', 'in', secretsOf(db, id).select('key')).execute();
  await forgetUnusedKeys(db, id);
  const kept = await secretsOf(db, id).select(['key', 'role']).execute();
  await eraseProfile(db, id);
  if (!kept.some(({ role }) => role === 'revoked')) return;
  const profile_id = randomUUID();
  await db
    .insertInto('profiles')
    .values({ ...emptyProfile(profile_id, now), is_deleted: 1 })
    .execute();
  await db
    .insertInto('profile_secrets')
    .values(kept.map((secret) => ({ ...secret, profile_id })))
    .execute();
}

/** A profile's links, and the ways to shut out whoever has one. */
export class Links {
  readonly #database: Database;
  readonly #now: () => number;

  constructor(database: Database, now = Date.now) {
    this.#database = database;
    this.#now = now;
  }

  /** A link's secret: `known` if that is still one of this profile's, and otherwise a new one. */
  issue(key: string, known: string | null): Promise<{ link: string } | 'no-profile' | 'too-many-links'> {
    return inTransaction(this.#database, async (transaction) => {
      const { db } = transaction;
      const id = openedBy((await lockKeys(transaction, [key]))[0], BROWSER_ROLES);
      if (id === undefined) return 'no-profile';
      if (known !== null && openedBy(await findKey(db, keyOf(known)), ['link']) === id)
        return { link: known };
      const links = await secretsOf(db, id).select('key').where('role', 'in', LINK_ROLES).execute();
      if (links.length >= MAX_LINKS) return 'too-many-links';
      const link = randomBytes(16).toString('hex');
      await db
        .insertInto('profile_secrets')
        .values({ key: keyOf(link), profile_id: id, role: 'link' })
        .execute();
      return { link };
    });
  }

  /** If the asker's own secret is also a link it ends too, and `nextKey` takes its place. Gives what rooms must be told. */
  revoke(key: string, nextKey: string, reach: Reach): Promise<KeyChange | 'no-profile' | 'bad-request'> {
    return inTransaction(this.#database, async (transaction) => {
      const { db } = transaction;
      const [own, next] = await lockKeys(transaction, [key, nextKey]);
      const id = openedBy(own, BROWSER_ROLES);
      if (id === undefined) return 'no-profile';
      const isReplaced = own?.role === 'browser-and-link';
      if (isReplaced && next) return 'bad-request';

      await forgetUnusedKeys(db, id);
      await db
        .deleteFrom('profile_secrets')
        .where('profile_id', '=', id)
        .where('role', '=', 'link')
        .execute();
      const ended = await secretsOf(db, id).select('key').where('role', 'in', ENDED_ROLES[reach]).execute();
      const revoked = ended.map((row) => row.key).filter((other) => other !== key || isReplaced);
      if (isReplaced) {
        await db
          .insertInto('profile_secrets')
          .values({ key: nextKey, profile_id: id, role: 'browser' })
          .execute();
        await db.deleteFrom('subscriptions').where('key', '=', nextKey).execute();
        await db.updateTable('subscriptions').set({ key: nextKey }).where('key', '=', key).execute();
      }
      if (revoked.length > 0) {
        await db
          .updateTable('profile_secrets')
          .set({ role: 'revoked' })
          .where('key', 'in', revoked)
          .execute();
        await db.deleteFrom('subscriptions').where('key', 'in', revoked).execute();
      }
      const keys = await keysWith(db, key);
      if (reach === 'profile') await deleteProfile(db, id, this.#now());
      return { keys, revoked };
    });
  }
}
