import { sql } from 'kysely';
import type { Suits, Variant } from '../../src/engine/index.js';
import { gradesOfStored } from '../contest-days.js';
import { identityOfName, newPublicId } from '../identity.js';
import type { Database, Query } from './database.js';

type Options = Parameters<Database['run']>[1];

/** This keeps a statement under SQLite's limit on parameters. */
const ROWS_PER_INSERT = 2000;

function insertAll(into: string, rows: unknown[][]): Query[] {
  return Array.from({ length: Math.ceil(rows.length / ROWS_PER_INSERT) }, (_, index) => {
    const some = rows.slice(index * ROWS_PER_INSERT, (index + 1) * ROWS_PER_INSERT);
    return sql`INSERT INTO ${sql.raw(into)} VALUES ${sql.join(some.map((row) => sql`(${sql.join(row)})`))}`;
  });
}

/** All that the old schemas derived from the wins. */
async function dropDerived(database: Database, options: Options): Promise<Query[]> {
  const objects = await database.run(
    sql<{ type: string; name: string }>`SELECT type, name FROM sqlite_schema
      WHERE name GLOB 'spider_*' AND type != 'table' OR name IN ('spider_tallies', 'spider_bests', 'spider_totals')
      ORDER BY type = 'table'`,
    options,
  );
  return objects.map(({ type, name }) => sql`DROP ${sql.raw(type)} ${sql.id(name)}`);
}

/** Names that differ only in how they are spelt become one player. */
async function insertPlayers(database: Database, options: Options): Promise<Query[]> {
  const rows = await database.run(sql<{ name: string }>`SELECT DISTINCT name FROM spider_scores`, options);
  const ids = new Map<string, number>();
  const names = rows.map(({ name }) => {
    const identity = identityOfName(name);
    if (!ids.has(identity)) ids.set(identity, ids.size + 1);
    return [ids.get(identity), name];
  });
  const players = [...ids].map(([identity, id]) => [id, identity, newPublicId()]);
  return [
    ...insertAll('spider_players (id, identity, public_id)', players),
    ...insertAll('spider_names (player, name)', names),
  ];
}

async function gradedDays(database: Database, options: Options): Promise<unknown[][]> {
  const deals = await database.run(
    sql<{ day: string; variant: Variant; suits: Suits; seed: number }>`
      SELECT DISTINCT day, variant, suits, seed FROM spider_scores WHERE day IS NOT NULL`,
    options,
  );
  return deals.map((deal) => [deal.day, deal.variant, deal.suits, deal.seed, gradesOfStored(deal, deal.day)]);
}

/**
 * In versions 1 to 3, which ran only on SQLite, a player was a name. This gives what to do before the new tables are
 * made, and after.
 */
export async function upgradeFromNames(
  database: Database,
  version: number,
  options: Options,
): Promise<{ before: Query[]; after: Query[] }> {
  const laterColumns = [
    ...(version < 2 ? ['undos INTEGER', 'hints INTEGER'] : []),
    ...(version < 3 ? ["board TEXT NOT NULL DEFAULT ''", 'day TEXT'] : []),
  ];
  return {
    before: [
      ...(await dropDerived(database, options)),
      sql`ALTER TABLE spider_scores RENAME TO spider_old_scores`,
      ...laterColumns.map((column) => sql`ALTER TABLE spider_old_scores ADD COLUMN ${sql.raw(column)}`),
    ],
    after: [
      ...(await insertPlayers(database, options)),
      sql`CREATE INDEX spider_old_names ON spider_names (name)`,
      sql`CREATE TABLE spider_old_days (day TEXT, variant TEXT, suits INTEGER, seed INTEGER, grades INTEGER,
        PRIMARY KEY (day, variant, suits, seed))`,
      ...insertAll('spider_old_days', version < 3 ? [] : await gradedDays(database, options)),
      sql`INSERT INTO spider_scores (id, record_id, board, variant, suits, player, name_id, score, moves, seconds,
          undos, hints, repeated, clean, seed, day, grades, date)
        SELECT old.id, record_id, board, variant, suits, player, spider_names.id, score, moves, seconds,
          undos, hints, 0, undos IS 0 AND hints IS 0, seed, day, coalesce(grades, 0), date
        FROM spider_old_scores AS old
        LEFT JOIN spider_names USING (name) LEFT JOIN spider_old_days USING (day, variant, suits, seed)`,
      sql`INSERT INTO spider_tallies
        SELECT board, variant, suits, score, count(*) FROM spider_scores GROUP BY board, variant, suits, score`,
      sql`DROP INDEX spider_old_names`,
      sql`DROP TABLE spider_old_days`,
      sql`DROP TABLE spider_old_scores`,
    ],
  };
}
