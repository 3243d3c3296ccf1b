/** In `spider_totals`, these stand for no filter and for no bound. */
export const EVERY = { variant: '', suits: 0, from: '0000', to: '9999' };

const KEY = 'board, first_day, last_day, variant, suits';

/** The week, the month and all time, around a win's day. */
const spansOf = (day: string): string => `
  SELECT date(${day}, '-6 days', 'weekday 1') AS first_day, date(${day}, 'weekday 0') AS last_day
  UNION ALL SELECT date(${day}, 'start of month'), date(${day}, 'start of month', '+1 month', '-1 day')
  UNION ALL SELECT '${EVERY.from}', '${EVERY.to}'`;

/** The four filters that take a win, each with its rival: the best of the name's other wins of that day, or 0. */
const filtersOf = (win: string): string => `
  SELECT of_variant, of_suits, coalesce((
    SELECT score FROM spider_scores INDEXED BY spider_scores_by_day
    WHERE board = ${win}.board AND day = ${win}.day AND name = ${win}.name AND id != ${win}.id
      AND of_variant IN ('${EVERY.variant}', variant) AND of_suits IN (${EVERY.suits}, suits)
    ORDER BY score DESC LIMIT 1
  ), 0) AS rival
  FROM (SELECT ${win}.variant AS of_variant UNION ALL SELECT '${EVERY.variant}')
  CROSS JOIN (SELECT ${win}.suits AS of_suits UNION ALL SELECT ${EVERY.suits})`;

/** A win is worth to each total what it has over its rival. */
const count = (win: string, sign: '+' | '-'): string => `
  INSERT INTO spider_totals
    SELECT ${win}.name, ${win}.board, first_day, last_day, of_variant, of_suits,
      ${sign}(rival = 0), ${sign}(${win}.score - rival), ${win}.id
    FROM (${filtersOf(win)}) CROSS JOIN (${spansOf(`${win}.day`)}) WHERE ${win}.score > rival
    ON CONFLICT (name, ${KEY})
    DO UPDATE SET days = days + excluded.days, score = score + excluded.score, id = max(id, excluded.id);`;

const ADD = count('NEW', '+');
const REMOVE = `${count('OLD', '-')} DELETE FROM spider_totals WHERE name = OLD.name AND days = 0;`;

/** Part of version 3. The totals that standings show are kept in order, so that reading them passes over no win. */
export const TOTALS = [
  `CREATE TABLE spider_totals (
    name TEXT NOT NULL,
    board TEXT NOT NULL,
    first_day TEXT NOT NULL,
    last_day TEXT NOT NULL,
    variant TEXT NOT NULL,
    suits INTEGER NOT NULL,
    days INTEGER NOT NULL,
    score INTEGER NOT NULL,
    id INTEGER NOT NULL, -- of the latest win that has counted in it
    PRIMARY KEY (name, ${KEY})
  ) WITHOUT ROWID`,
  `CREATE INDEX spider_totals_in_order ON spider_totals (${KEY}, score DESC, id)`,
  `CREATE TRIGGER spider_total_added AFTER INSERT ON spider_scores WHEN NEW.day IS NOT NULL BEGIN ${ADD} END`,
  `CREATE TRIGGER spider_total_removed AFTER DELETE ON spider_scores WHEN OLD.day IS NOT NULL BEGIN ${REMOVE} END`,
  `CREATE TRIGGER spider_total_renamed AFTER UPDATE OF name ON spider_scores WHEN OLD.day IS NOT NULL
    BEGIN ${REMOVE} ${ADD} END`,
];
