import { DatabaseError, type Database } from '../database/database.js';
import { checkedVersion } from '../database/migrate.js';
import { emptyLog } from '../database/scrub.js';
import { messageOf } from '../errors.js';
import { Lists } from './lists.js';
import { Moderation } from './moderation.js';
import { Posts } from './posts.js';

export interface Store {
  posts: Posts;
  lists: Lists;
  moderation: Moderation;
  /** Rejects unless the database answers and has a schema that this release knows. */
  check(): Promise<unknown>;
  close(): Promise<void>;
}

export async function openStore(database: Database): Promise<Store> {
  const posts = new Posts(database);
  const lists = new Lists(database);
  const moderation = new Moderation(database, () => lists.forget());
  // An erasure may have been cut short.
  await moderation.scrub();
  return {
    posts,
    lists,
    moderation,
    check: () => checkedVersion(database).catch((error) => Promise.reject(new DatabaseError(messageOf(error)))),
    async close() {
      moderation.stop();
      await posts.finish();
      // This leaves every win in the one file, so that a copy of it is a backup. If it fails, they stay safe in the log.
      if (database.kind === 'file') await emptyLog(database, 'write').catch(() => undefined);
      await database.close();
    },
  };
}
