import type { Client } from '@libsql/client';
import { SCORES } from './migrations/1-scores.js';
import { BESTS } from './migrations/2-bests.js';
import { CONTESTS } from './migrations/3-contests.js';
import { TOTALS } from './migrations/3-totals.js';

/** Step n takes the schema to version n + 1. A released step never changes: add another. */
const MIGRATIONS: readonly (readonly string[])[] = [SCORES, BESTS, [...CONTESTS, ...TOTALS]];

/** The version of the stored schema. Throws if it is newer than this release knows. */
export async function checkedVersion(client: Client): Promise<number> {
  const { rows } = await client.execute('SELECT coalesce(max(version), 0) AS version FROM spider_schema');
  const version = Number(rows[0].version);
  if (version <= MIGRATIONS.length) return version;
  throw new Error(
    `its schema is version ${version}, newer than version ${MIGRATIONS.length} of this server; run a newer release`,
  );
}

/**
 * Brings the schema up to date. Each step is one transaction that begins by claiming its version number, so of
 * several copies that start at once, one applies it and the others fail on the claim and move on.
 */
export async function migrate(client: Client): Promise<void> {
  // A table, because hosted libSQL doesn't let clients set PRAGMA user_version.
  await client.execute('CREATE TABLE IF NOT EXISTS spider_schema (version INTEGER PRIMARY KEY)');
  for (let version = await checkedVersion(client); version < MIGRATIONS.length; version++) {
    const claim = { sql: 'INSERT INTO spider_schema (version) VALUES (?)', args: [version + 1] };
    try {
      await client.batch([claim, ...MIGRATIONS[version]], 'write');
    } catch (error) {
      if ((await checkedVersion(client)) <= version) throw error;
    }
  }
}
