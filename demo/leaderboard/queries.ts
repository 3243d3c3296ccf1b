import type { InValue } from '@libsql/client';
import { SUIT_COUNTS, VARIANTS } from '../../src/engine/variants.js';
import type { Filter, Win } from './types.js';

interface Query {
  sql: string;
  args: InValue[];
}

export function insertQuery({ recordId, name, score, moves, seconds, variant, suits, seed }: Win): Query {
  return {
    sql: `INSERT INTO spider_scores (record_id, name, score, moves, seconds, variant, suits, seed)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (record_id) DO NOTHING`,
    args: [recordId, name, score, moves, seconds, variant, suits, seed],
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

/**
 * One arm for each variant and suit count that the filter allows. Each reads an index that is already in order, and
 * SQLite merges them until it has enough, so two indexes serve every filter and nothing is ever sorted.
 */
export function topQuery({ variant, suits, seed, limit }: Filter): Query {
  const deal = seed === undefined ? [] : [seed];
  const arms = (variant ? [variant] : VARIANTS).flatMap((eachVariant) =>
    (suits ? [suits] : SUIT_COUNTS).map((eachSuits) => [eachVariant, eachSuits, ...deal]),
  );
  const arm = `SELECT id, name, score, moves, seconds, variant, suits, seed, date FROM spider_scores
    WHERE variant = ? AND suits = ? ${deal.length ? 'AND seed = ?' : ''}`;
  return {
    sql: `${arms.map(() => arm).join(' UNION ALL ')} ORDER BY score DESC, id LIMIT ?`,
    args: [...arms.flat(), limit],
  };
}
