import { sql } from 'kysely';
import { openDatabase } from '../server/database/open.js';
import { INDEXES } from '../server/database/tables.js';
import { tally } from '../server/store/tally.js';

const PLAYERS = 100_003;
const PATIENTLY = { lane: 'write', deadlineMs: 3_600_000 } as const;

const numbers = (count: number): string =>
  `WITH RECURSIVE numbers (n) AS (SELECT cast(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count})`;

/**
 * Made-up wins, with every possible score. Half are one-suit Spider, and one in seven is on the same deal. To make the
 * filters work hard, one player has all of the best tenth, and only one win in eleven, none of that player's, is clean.
 * All are on one board, and they count in turn for the days of 2026. They have no moves, which no table reads.
 */
function insertWins(rows: number, isPostgres: boolean): string {
  const days = `(n - 1) * 365 / ${rows}`;
  const day = isPostgres
    ? `cast(date '2026-01-01' + cast(${days} AS INTEGER) AS TEXT)`
    : `date('2026-01-01', (${days}) || ' days')`;
  return `${numbers(rows)},
    scored AS (SELECT n, 1000 + n * 7919 % 2309 % 2301 AS score FROM numbers),
    played AS (SELECT n, score, CASE WHEN score > 3070 THEN 1 ELSE 1 + n * 7907 % ${PLAYERS} END AS player,
      CASE WHEN score > 3070 THEN 300 ELSE n % 11 END AS undos FROM scored)
    INSERT INTO spider_scores (record_id, board, player, name_id, score, moves, seconds, undos, hints, repeated, clean,
      variant, suits, seed, day, grades, date)
    SELECT (10000000 + n) || '-0000-4000-8000-000000000000', '', player, player, score, 150, 600, undos, 0, 0,
      CASE undos WHEN 0 THEN 1 ELSE 0 END,
      CASE n % 8 WHEN 1 THEN 'traditional' WHEN 3 THEN 'spiderette' WHEN 5 THEN 'will-o-the-wisp' ELSE 'spider' END,
      CASE WHEN n % 2 = 0 OR n % 3 = 0 THEN 1 ELSE n % 3 * 2 END,
      CASE n % 7 WHEN 0 THEN 1 ELSE n * 214013 % 2147483648 END,
      ${day}, 1, '2026-01-01T00:00:00.000Z'
    FROM played`;
}

/** Fills a new database. The indexes are made afterwards, which is far quicker. */
export async function fill(db: string, rows: number): Promise<void> {
  const database = await openDatabase(db);
  const isPostgres = database.kind === 'postgres';
  const statements = [
    ...INDEXES.map(({ name }) => `DROP INDEX ${name}`),
    `${numbers(PLAYERS)} INSERT INTO spider_players (identity, public_id)
      SELECT (n * 7919 % 1000003) || '-stands-for-a-hash-of-43-characters', 'p' || (1000000000000000000 + n) FROM numbers`,
    "INSERT INTO spider_names (player, name) SELECT id, 'Reader ' || id FROM spider_players ORDER BY id",
    'UPDATE spider_players SET banned = 1 WHERE id % 1000 = 0',
    insertWins(rows, isPostgres),
    ...INDEXES.map((index) => index.sql),
  ];
  await database.transact([...statements.map((statement) => sql.raw(statement)), tally(1, sql`true`)], PATIENTLY);
  // PostgreSQL does this by itself as rows arrive.
  if (isPostgres) await database.run(sql`VACUUM ANALYZE`, PATIENTLY);
  await database.run(isPostgres ? sql`CHECKPOINT` : sql`PRAGMA wal_checkpoint(TRUNCATE)`, PATIENTLY);
  await database.close();
}
