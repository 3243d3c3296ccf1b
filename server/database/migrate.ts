import { sql } from 'kysely';
import type { Database } from './database.js';
import { builder, createTables, INDEXES } from './tables.js';
import { upgradeFromNames } from './upgrade-from-names.js';

const VERSION = 4;

/** A migration reads every row, and a copy that starts meanwhile waits for it. */
const PATIENTLY = { lane: 'write', deadlineMs: 600_000 } as const;

/** The version of the stored schema. Throws if it is newer than this release knows. */
export async function checkedVersion(database: Database, options?: typeof PATIENTLY): Promise<number> {
  const latest = builder.selectFrom('spider_schema').select(sql<number>`coalesce(max(version), 0)`.as('version'));
  const [{ version }] = await database.run(latest, options);
  if (version <= VERSION) return version;
  throw new Error(
    `its schema is version ${version}, newer than version ${VERSION} of this server; run a newer release`,
  );
}

/**
 * It is one transaction that begins by claiming the version number. So of several copies that start at once, one
 * migrates, and the others fail on the claim.
 */
async function migrateFrom(database: Database, version: number): Promise<void> {
  const { before = [], after = [] } = version ? await upgradeFromNames(database, version, PATIENTLY) : {};
  await database.transact(
    [
      builder.insertInto('spider_schema').values({ version: VERSION }),
      ...before,
      ...createTables(database.kind).map((statement) => sql.raw(statement)),
      ...after,
      ...INDEXES.map((index) => sql.raw(index.sql)),
      sql`SELECT 1`,
    ],
    PATIENTLY,
  );
}

export async function migrate(database: Database): Promise<void> {
  // A table, because hosted libSQL doesn't let clients set PRAGMA user_version.
  await database.transact([sql`CREATE TABLE IF NOT EXISTS spider_schema (version INTEGER PRIMARY KEY)`], PATIENTLY);
  const version = await checkedVersion(database, PATIENTLY);
  if (version < VERSION) {
    try {
      await migrateFrom(database, version);
      // Earlier releases left deleted rows in the file's free space, where no erasure would reach them.
      if (version && database.kind === 'file') await database.run(sql`VACUUM`, PATIENTLY);
    } catch (error) {
      if ((await checkedVersion(database, PATIENTLY)) < VERSION) throw error;
    }
  }
  // Readers then never wait for a writer. Commits are still synced to disk, as they are by default.
  if (database.kind === 'file') await database.run(sql`PRAGMA journal_mode = WAL`, PATIENTLY);
}
