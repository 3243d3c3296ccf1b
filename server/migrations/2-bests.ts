/** In `spider_bests`, this stands for the deal in the lists that take all deals. */
export const EVERY_DEAL = -1;

/** Enters the wins that match into each list in which they beat their name's best so far. */
const enterBests = (condition: string): string =>
  `INSERT INTO spider_bests SELECT name, variant, suits, deal, clean, score, id FROM spider_listings WHERE ${condition}
    ON CONFLICT (name, variant, suits, deal, clean) DO UPDATE SET score = excluded.score, id = excluded.id
    WHERE excluded.score > score OR (excluded.score = score AND excluded.id < id)`;

/** The triggers that put a name's next best in the place of a best that is deleted or renamed. */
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

/** Clean wins, and each name's best. */
export const BESTS = [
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

  // Triggers also see what a site's owner changes by hand.
  `CREATE TRIGGER spider_best_added AFTER INSERT ON spider_scores BEGIN ${enterBests('id = NEW.id')}; END`,
  `CREATE TRIGGER spider_best_renamed AFTER UPDATE OF name ON spider_scores BEGIN ${enterBests('id = NEW.id')}; END`,
  ...replaceBests('deal', 'OLD.seed', 'seed = OLD.seed'),
  ...replaceBests('all', String(EVERY_DEAL), 'true'),
];
