import { EVERY_DEAL } from './2-bests.js';

/** Ranks and bests are worked out within each of these. */
const TABLE = 'board, variant, suits';
const tableOf = (row: string): string => `(${TABLE}) = (${row}.board, ${row}.variant, ${row}.suits)`;

/** Enters the wins that match into each list in which they beat their name's best so far. */
const enterBests = (condition: string): string =>
  `INSERT INTO spider_bests SELECT name, ${TABLE}, deal, clean, score, id FROM spider_listings WHERE ${condition}
    ON CONFLICT (name, ${TABLE}, deal, clean) DO UPDATE SET score = excluded.score, id = excluded.id
    WHERE excluded.score > score OR (excluded.score = score AND excluded.id < id)`;

/** The triggers that put a name's next best in the place of a best that is deleted or renamed. */
function replaceBests(lists: string, deal: string, rivals: string): string[] {
  const ofName = `name = OLD.name AND ${tableOf('OLD')} AND deal = ${deal}`;
  return Object.entries({ removed: 'DELETE', renamed: 'UPDATE OF name' }).map(
    ([event, statement]) => `CREATE TRIGGER spider_best_of_${lists}_${event} AFTER ${statement} ON spider_scores
      WHEN EXISTS (SELECT 1 FROM spider_bests WHERE ${ofName} AND id = OLD.id) BEGIN
        DELETE FROM spider_bests WHERE ${ofName} AND id = OLD.id;
        ${enterBests(`${ofName} AND ${rivals}`)};
      END`,
  );
}

/** SQLite can't change a primary key, so the rows move to a new table. */
const rebuild = (table: string, columns: string, values: string): string[] => [
  `ALTER TABLE ${table} RENAME TO ${table}_before`,
  `CREATE TABLE ${table} (${columns}) WITHOUT ROWID`,
  `INSERT INTO ${table} SELECT ${values} FROM ${table}_before`,
  `DROP TABLE ${table}_before`,
];

const EARLIER = {
  TRIGGER: ['score_added', 'score_removed', 'best_added', 'best_renamed'].concat(
    ['deal_removed', 'deal_renamed', 'all_removed', 'all_renamed'].map((name) => `best_of_${name}`),
  ),
  VIEW: ['listings'],
  INDEX: ['scores_by_board', 'scores_by_deal', 'scores_by_name', 'clean_by_board', 'clean_by_deal'],
};

/** Boards and days. All that versions 1 and 2 derive from the wins is made again, with the board in its key. */
export const CONTESTS = [
  ...Object.entries(EARLIER).flatMap(([kind, names]) => names.map((name) => `DROP ${kind} spider_${name}`)),
  "ALTER TABLE spider_scores ADD COLUMN board TEXT NOT NULL DEFAULT ''",
  'ALTER TABLE spider_scores ADD COLUMN day TEXT',

  ...Object.entries({ scores: '', clean: 'WHERE undos = 0 AND hints = 0' }).flatMap(([wins, condition]) => [
    `CREATE INDEX spider_${wins}_by_board ON spider_scores (${TABLE}, score DESC, id) ${condition}`,
    `CREATE INDEX spider_${wins}_by_deal ON spider_scores (seed, ${TABLE}, score DESC, id) ${condition}`,
  ]),
  `CREATE INDEX spider_scores_by_name ON spider_scores (name, ${TABLE}, seed)`,
  // A day's wins lie together, with each name's best first.
  `CREATE INDEX spider_scores_by_day
    ON spider_scores (board, day, name, score DESC, id, variant, suits, seed, undos, hints) WHERE day IS NOT NULL`,

  ...rebuild(
    'spider_tallies',
    `board TEXT NOT NULL, variant TEXT NOT NULL, suits INTEGER NOT NULL, score INTEGER NOT NULL, wins INTEGER NOT NULL,
      PRIMARY KEY (${TABLE}, score)`,
    "'', variant, suits, score, wins",
  ),
  `CREATE TRIGGER spider_score_added AFTER INSERT ON spider_scores BEGIN
    INSERT INTO spider_tallies VALUES (NEW.board, NEW.variant, NEW.suits, NEW.score, 1)
      ON CONFLICT (${TABLE}, score) DO UPDATE SET wins = wins + 1;
    UPDATE spider_scores SET earlier_ties = (
      SELECT wins - 1 FROM spider_tallies WHERE ${tableOf('NEW')} AND score = NEW.score
    ) WHERE id = NEW.id;
  END`,
  `CREATE TRIGGER spider_score_removed AFTER DELETE ON spider_scores BEGIN
    UPDATE spider_tallies SET wins = wins - 1 WHERE ${tableOf('OLD')} AND score = OLD.score;
    UPDATE spider_scores SET earlier_ties = earlier_ties - 1
      WHERE ${tableOf('OLD')} AND score = OLD.score AND id > OLD.id;
  END`,

  ...rebuild(
    'spider_bests',
    `name TEXT NOT NULL, board TEXT NOT NULL, variant TEXT NOT NULL, suits INTEGER NOT NULL,
      deal INTEGER NOT NULL, clean INTEGER NOT NULL, score INTEGER NOT NULL, id INTEGER NOT NULL,
      PRIMARY KEY (name, ${TABLE}, deal, clean)`,
    "name, '', variant, suits, deal, clean, score, id",
  ),
  `CREATE INDEX spider_bests_in_order ON spider_bests (deal, clean, ${TABLE}, score DESC, id)`,
  `CREATE VIEW spider_listings AS
    SELECT name, ${TABLE}, iif(one_deal, seed, ${EVERY_DEAL}) AS deal, clean, score, id, seed
    FROM spider_scores
    CROSS JOIN (SELECT 0 AS one_deal UNION ALL SELECT 1) CROSS JOIN (SELECT 0 AS clean UNION ALL SELECT 1)
    WHERE NOT clean OR (undos = 0 AND hints = 0)`,
  `CREATE TRIGGER spider_best_added AFTER INSERT ON spider_scores BEGIN ${enterBests('id = NEW.id')}; END`,
  `CREATE TRIGGER spider_best_renamed AFTER UPDATE OF name ON spider_scores BEGIN ${enterBests('id = NEW.id')}; END`,
  ...replaceBests('deal', 'OLD.seed', 'seed = OLD.seed'),
  ...replaceBests('all', String(EVERY_DEAL), 'true'),
];
