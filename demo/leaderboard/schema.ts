import type { Client } from '@libsql/client';

/** In `spider_bests`, this stands for the deal in the lists that take all deals. */
export const EVERY_DEAL = -1;

/** Part of version 2: enters the wins that match into each list in which they beat their name's best so far. */
const enterBests = (condition: string): string =>
  `INSERT INTO spider_bests SELECT name, variant, suits, deal, clean, score, id FROM spider_listings WHERE ${condition}
    ON CONFLICT (name, variant, suits, deal, clean) DO UPDATE SET score = excluded.score, id = excluded.id
    WHERE excluded.score > score OR (excluded.score = score AND excluded.id < id)`;

/** Part of version 2: the triggers that put a name's next best in the place of a best that is deleted or renamed. */
function replaceBests(lists: string, deal: string, rivals: string): string[] {
  const ofName = `name = OLD.name AND variant = OLD.variant AND suits = OLD.suits AND deal = ${deal}`;
  return Object.entries({ removed: 'DELETE', renamed: 'UPDATE OF name' }).map(
    ([event, statement]) => `CREATE TRIGGER spider_best_of_${lists}_${event} AFTER ${statement} ON spider_scores
      WHEN EXISTS (SELECT 1 FROM spider_bests WHERE ${ofName} AND id = OLD.id) BEGIN
        DELETE FROM spider_bests WHERE ${ofName} AND id = OLD.id;
        ${enterBests(`${ofName} AND ${rivals}`)};
      END`,
  );
}

/** Step n takes the schema to version n + 1. A released step never changes: add another. */
const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `CREATE TABLE spider_scores (
      id INTEGER PRIMARY KEY, -- the order of arrival
      record_id TEXT NOT NULL UNIQUE,
      name TEXT NOT NULL,
      score INTEGER NOT NULL,
      moves INTEGER NOT NULL,
      seconds INTEGER NOT NULL,
      variant TEXT NOT NULL,
      suits INTEGER NOT NULL,
      seed INTEGER NOT NULL,
      date TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ', 'now')),
      earlier_ties INTEGER NOT NULL DEFAULT 0 -- older rows with this variant, suit count and score
    )`,
    'CREATE INDEX spider_scores_by_board ON spider_scores (variant, suits, score DESC, id)',
    'CREATE INDEX spider_scores_by_deal ON spider_scores (seed, variant, suits, score DESC, id)',

    // A win scores 1,000 to 3,300, so a rank is a short sum over this table however many wins there are.
    `CREATE TABLE spider_tallies (
      variant TEXT NOT NULL,
      suits INTEGER NOT NULL,
      score INTEGER NOT NULL,
      wins INTEGER NOT NULL,
      PRIMARY KEY (variant, suits, score)
    ) WITHOUT ROWID`,
    `CREATE TRIGGER spider_score_added AFTER INSERT ON spider_scores BEGIN
      INSERT INTO spider_tallies VALUES (NEW.variant, NEW.suits, NEW.score, 1)
        ON CONFLICT (variant, suits, score) DO UPDATE SET wins = wins + 1;
      UPDATE spider_scores SET earlier_ties = (
        SELECT wins - 1 FROM spider_tallies WHERE variant = NEW.variant AND suits = NEW.suits AND score = NEW.score
      ) WHERE id = NEW.id;
    END`,
    // Ranks stay right when a site's owner deletes a row by hand.
    `CREATE TRIGGER spider_score_removed AFTER DELETE ON spider_scores BEGIN
      UPDATE spider_tallies SET wins = wins - 1 WHERE variant = OLD.variant AND suits = OLD.suits AND score = OLD.score;
      UPDATE spider_scores SET earlier_ties = earlier_ties - 1
        WHERE variant = OLD.variant AND suits = OLD.suits AND score = OLD.score AND id > OLD.id;
    END`,
  ],
  [
    'ALTER TABLE spider_scores ADD COLUMN undos INTEGER',
    'ALTER TABLE spider_scores ADD COLUMN hints INTEGER',
    `CREATE INDEX spider_clean_by_board ON spider_scores (variant, suits, score DESC, id)
      WHERE undos = 0 AND hints = 0`,
    `CREATE INDEX spider_clean_by_deal ON spider_scores (seed, variant, suits, score DESC, id)
      WHERE undos = 0 AND hints = 0`,
    'CREATE INDEX spider_scores_by_name ON spider_scores (name, variant, suits, seed)',

    // A win belongs in the list of its own deal and in that of all deals, and a clean win in a second of each.
    `CREATE VIEW spider_listings AS
      SELECT name, variant, suits, iif(one_deal, seed, ${EVERY_DEAL}) AS deal, clean, score, id, seed
      FROM spider_scores
      CROSS JOIN (SELECT 0 AS one_deal UNION ALL SELECT 1) CROSS JOIN (SELECT 0 AS clean UNION ALL SELECT 1)
      WHERE NOT clean OR (undos = 0 AND hints = 0)`,
    // Each name's best win in each list is kept apart, so that reading never has to pass over a name's other wins.
    `CREATE TABLE spider_bests (
      name TEXT NOT NULL,
      variant TEXT NOT NULL,
      suits INTEGER NOT NULL,
      deal INTEGER NOT NULL,
      clean INTEGER NOT NULL,
      score INTEGER NOT NULL,
      id INTEGER NOT NULL, -- of the row in spider_scores
      PRIMARY KEY (name, variant, suits, deal, clean)
    ) WITHOUT ROWID`,
    enterBests('true'),
    'CREATE INDEX spider_bests_in_order ON spider_bests (deal, clean, variant, suits, score DESC, id)',

    // Triggers also see the posts to an older copy that is still running, and what a site's owner changes by hand.
    `CREATE TRIGGER spider_best_added AFTER INSERT ON spider_scores BEGIN ${enterBests('id = NEW.id')}; END`,
    `CREATE TRIGGER spider_best_renamed AFTER UPDATE OF name ON spider_scores BEGIN ${enterBests('id = NEW.id')}; END`,
    ...replaceBests('deal', 'OLD.seed', 'seed = OLD.seed'),
    ...replaceBests('all', String(EVERY_DEAL), 'true'),
  ],
];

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
