import { sql } from 'kysely';
import { DatabaseError, type Database, type Query } from './database.js';
import { builder } from './tables.js';

/** Only these tables say who a player is. */
const PERSONAL = ['spider_players', 'spider_names'];

/** Scrubbing waits for the reads that are under way. In their own lane, it never keeps a win waiting for them. */
const BETWEEN_READS = { lane: 'slow' } as const;

/** Moves the log into the file, and empties it. */
export async function emptyLog(database: Database, lane: 'write' | 'slow'): Promise<void> {
  const [{ busy }] = await database.run(sql<{ busy: number }>`PRAGMA wal_checkpoint(TRUNCATE)`, { lane });
  if (busy) throw new DatabaseError('another process is reading its log');
}

/** SQLite blanks what is deleted, but not the copies that a row leaves as it moves between pages. */
async function scrubFile(database: Database): Promise<void> {
  const rewrites = PERSONAL.map((name) => sql.table(name)).flatMap((table): Query[] => [
    sql`CREATE TEMP TABLE kept AS SELECT * FROM ${table}`,
    sql`DELETE FROM ${table}`,
    sql`INSERT INTO ${table} SELECT * FROM kept`,
    sql`DROP TABLE kept`,
  ]);
  await database.transact([...rewrites, sql`SELECT 1`], BETWEEN_READS);
  await emptyLog(database, BETWEEN_READS.lane);
}

/**
 * CLUSTER writes a table anew, without the deleted rows that no transaction can see any more. All else waits while it
 * waits for its lock, so it soon gives up if a backup holds that.
 */
async function scrubPostgres(database: Database): Promise<void> {
  const olderThanErasure = sql`SELECT 1 FROM spider_erasures WHERE age(xmin) <= ANY (
    SELECT age(backend_xmin) FROM pg_stat_activity WHERE datname = current_database() OR datname IS NULL
    UNION ALL SELECT age(slot.xmin) FROM pg_replication_slots AS slot)`;
  const stillSeen = await database.run(olderThanErasure, BETWEEN_READS);
  for (const name of PERSONAL) {
    const rewrite = sql`CLUSTER ${sql.table(name)} USING ${sql.id(`${name}_pkey`)}`;
    await database.transact([sql`SET LOCAL lock_timeout = '2s'`, rewrite], BETWEEN_READS);
  }
  if (stillSeen.length) throw new DatabaseError('an older transaction is still open');
}

/** Takes what has been erased so far out of the database's files. Those of a remote libSQL server are out of reach. */
export async function scrub(database: Database): Promise<void> {
  const erasures = builder.selectFrom('spider_erasures').select('id').orderBy('id', 'desc').limit(1);
  const [latest] = await database.run(erasures, { lane: 'write' });
  if (!latest) return;
  if (database.kind === 'file') await scrubFile(database);
  if (database.kind === 'postgres') await scrubPostgres(database);
  await database.transact([builder.deleteFrom('spider_erasures').where('id', '<=', latest.id)]);
}
