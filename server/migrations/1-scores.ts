/** The wins, and the counts from which a rank follows. */
export const SCORES = [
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
];
