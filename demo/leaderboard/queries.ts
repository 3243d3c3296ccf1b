import type { InValue } from '@libsql/client';
import { SUIT_COUNTS, VARIANTS } from '../../src/engine/variants.js';
import { EVERY_DEAL } from './schema.js';
import type { Filter, Win } from './types.js';

interface Query {
  sql: string;
  args: InValue[];
}

const ENTRY_COLUMNS = 'name, score, moves, seconds, undos, hints, variant, suits, seed, date';

export function insertQuery(win: Win): Query {
  const { recordId, name, score, moves, seconds, undos, hints, variant, suits, seed } = win;
  return {
    sql: `INSERT INTO spider_scores (record_id, name, score, moves, seconds, undos, hints, variant, suits, seed)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (record_id) DO NOTHING`,
    args: [recordId, name, score, moves, seconds, undos, hints, variant, suits, seed],
  };
}

export function standingQuery(recordId: string): Query {
  return {
    sql: `SELECT score, 1 + earlier_ties + (
        SELECT coalesce(sum(wins), 0) FROM spider_tallies AS better
        WHERE better.variant = win.variant AND better.suits = win.suits AND better.score > win.score
      ) AS rank
      FROM spider_scores AS win WHERE record_id = ?`,
    args: [recordId],
  };
}

/** Each pair of a variant and a suit count that the filter allows. */
const rulesOf = ({ variant, suits }: Filter): InValue[][] =>
  (variant ? [variant] : VARIANTS).flatMap((eachVariant) =>
    (suits ? [suits] : SUIT_COUNTS).map((eachSuits) => [eachVariant, eachSuits]),
  );

/**
 * One arm for each variant and suit count that the filter allows. Each reads an index that is already in order, and
 * SQLite merges them until it has enough, so nothing is ever sorted.
 */
export function topQuery(filter: Filter): Query {
  const { seed, clean, limit } = filter;
  const deal = seed === undefined ? [] : [seed];
  const arms = rulesOf(filter).map((rules) => [...rules, ...deal]);
  const arm = `SELECT id, ${ENTRY_COLUMNS} FROM spider_scores WHERE variant = ? AND suits = ?
    ${deal.length ? 'AND seed = ?' : ''} ${clean ? 'AND undos = 0 AND hints = 0' : ''}`;
  return {
    sql: `${arms.map(() => arm).join(' UNION ALL ')} ORDER BY score DESC, id LIMIT ?`,
    args: [...arms.flat(), limit],
  };
}

/**
 * A name that is among the first `limit` overall is also among the first `limit` in the variant and suit count of its
 * best win. So each arm reads only that many rows, and those few are then cut down to one for each name.
 */
export function bestQuery(filter: Filter): Query {
  const { seed = EVERY_DEAL, clean = false, limit } = filter;
  const arms = rulesOf(filter).map((rules) => [seed, Number(clean), ...rules, limit]);
  const arm = `SELECT * FROM (
    SELECT id, name, score FROM spider_bests WHERE deal = ? AND clean = ? AND variant = ? AND suits = ?
    ORDER BY score DESC, id LIMIT ?)`;
  return {
    sql: `WITH leaders AS (${arms.map(() => arm).join(' UNION ALL ')}),
      numbered AS (SELECT id, score, row_number() OVER (PARTITION BY name ORDER BY score DESC, id) AS nth FROM leaders)
      SELECT ${ENTRY_COLUMNS} FROM spider_scores
      WHERE id IN (SELECT id FROM numbered WHERE nth = 1 ORDER BY score DESC, id LIMIT ?)
      ORDER BY score DESC, id`,
    args: [...arms.flat(), limit],
  };
}
