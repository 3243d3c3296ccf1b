import type { InValue } from '@libsql/client';
import { SUIT_COUNTS, VARIANTS } from '../src/engine/variants.js';
import { daysOf } from '../src/standings-element/periods.js';
import { EVERY_DEAL } from './migrations/2-bests.js';
import { EVERY } from './migrations/3-totals.js';
import type { Filter, Win } from './types.js';

interface Query {
  sql: string;
  args: InValue[];
}

const ENTRY_COLUMNS = 'name, score, moves, seconds, undos, hints, variant, suits, seed, date';
const IS_CLEAN = 'undos = 0 AND hints = 0';
/** The best entries among the wins of `numbered` that are the first of their name. */
const FIRST_OF_NUMBERED = `SELECT ${ENTRY_COLUMNS} FROM spider_scores
  WHERE id IN (SELECT id FROM numbered WHERE nth = 1 ORDER BY score DESC, id LIMIT ?)
  ORDER BY score DESC, id`;

/** An id is unique on its board. No id holds a tab, so a key of one board is never that of another. */
const keyOf = ({ board, recordId }: Win): string => (board ? `${board}\t${recordId}` : recordId);

export function insertQuery(win: Win): Query {
  const { board, day, name, score, moves, seconds, undos, hints, variant, suits, seed } = win;
  return {
    sql: `INSERT INTO spider_scores
      (record_id, board, day, name, score, moves, seconds, undos, hints, variant, suits, seed)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (record_id) DO NOTHING`,
    args: [keyOf(win), board, day, name, score, moves, seconds, undos, hints, variant, suits, seed],
  };
}

export function standingQuery(win: Win): Query {
  return {
    sql: `SELECT score, 1 + earlier_ties + (
        SELECT coalesce(sum(wins), 0) FROM spider_tallies AS better
        WHERE (better.board, better.variant, better.suits) = (win.board, win.variant, win.suits)
          AND better.score > win.score
      ) AS rank
      FROM spider_scores AS win WHERE record_id = ?`,
    args: [keyOf(win)],
  };
}

/** The board, with each pair of a variant and a suit count that the filter allows. */
const tablesOf = ({ board, variant, suits }: Filter): InValue[][] =>
  (variant ? [variant] : VARIANTS).flatMap((eachVariant) =>
    (suits ? [suits] : SUIT_COUNTS).map((eachSuits) => [board, eachVariant, eachSuits]),
  );

/**
 * One arm for each variant and suit count that the filter allows. Each reads an index that is already in order, and
 * SQLite merges them until it has enough, so nothing is ever sorted.
 */
function topQuery(filter: Filter): Query {
  const { seed, clean, limit } = filter;
  const deal = seed === undefined ? [] : [seed];
  const arms = tablesOf(filter).map((table) => [...table, ...deal]);
  const arm = `SELECT id, ${ENTRY_COLUMNS} FROM spider_scores WHERE board = ? AND variant = ? AND suits = ?
    ${deal.length ? 'AND seed = ?' : ''} ${clean ? `AND ${IS_CLEAN}` : ''}`;
  return {
    sql: `${arms.map(() => arm).join(' UNION ALL ')} ORDER BY score DESC, id LIMIT ?`,
    args: [...arms.flat(), limit],
  };
}

/**
 * A name that is among the first `limit` overall is also among the first `limit` in the variant and suit count of its
 * best win. So each arm reads only that many rows, and those few are then cut down to one for each name.
 */
function bestQuery(filter: Filter): Query {
  const { seed = EVERY_DEAL, clean = false, limit } = filter;
  const arms = tablesOf(filter).map((table) => [seed, Number(clean), ...table, limit]);
  const arm = `SELECT * FROM (
    SELECT id, name, score FROM spider_bests
    WHERE deal = ? AND clean = ? AND board = ? AND variant = ? AND suits = ?
    ORDER BY score DESC, id LIMIT ?)`;
  return {
    sql: `WITH leaders AS (${arms.map(() => arm).join(' UNION ALL ')}),
      numbered AS (SELECT id, score, row_number() OVER (PARTITION BY name ORDER BY score DESC, id) AS nth FROM leaders)
      ${FIRST_OF_NUMBERED}`,
    args: [...arms.flat(), limit],
  };
}

/** The FROM and WHERE for the wins that count for the filter's days. Their index holds all that is asked of them. */
function winsOfDays({ board, from = EVERY.from, to = EVERY.to, variant, suits, seed, clean }: Filter): Query {
  const given = Object.entries({ variant, suits, seed }).filter(([, value]) => value !== undefined);
  const conditions = ['board = ?', 'day BETWEEN ? AND ?', ...given.map(([column]) => `${column} = ?`)];
  return {
    sql: `FROM spider_scores INDEXED BY spider_scores_by_day
      WHERE ${conditions.join(' AND ')} ${clean ? `AND ${IS_CLEAN}` : ''}`,
    args: [board, from, to, ...given.map(([, value]) => value as InValue)],
  };
}

function daysQuery(filter: Filter): Query {
  const wins = winsOfDays(filter);
  const nth = filter.best ? 'row_number() OVER (PARTITION BY name ORDER BY score DESC, id)' : '1';
  return {
    sql: `WITH numbered AS (SELECT id, score, ${nth} AS nth ${wins.sql}) ${FIRST_OF_NUMBERED}`,
    args: [...wins.args, filter.limit],
  };
}

export function entriesQuery(filter: Filter): Query {
  if (filter.from || filter.to) return daysQuery(filter);
  return filter.best ? bestQuery(filter) : topQuery(filter);
}

/** Whether `spider_totals` has the totals for this filter. */
function isKept({ from, to, seed, clean }: Filter): boolean {
  if (seed !== undefined || clean) return false;
  if (!from) return !to;
  return [daysOf('week', from), daysOf('month', from)].some((days) => days?.from === from && days.to === to);
}

function keptTotalsQuery(filter: Filter): Query {
  const { board, from = EVERY.from, to = EVERY.to, variant = EVERY.variant, suits = EVERY.suits, limit } = filter;
  return {
    sql: `SELECT name, days, score FROM spider_totals
      WHERE board = ? AND first_day = ? AND last_day = ? AND variant = ? AND suits = ? ORDER BY score DESC, id LIMIT ?`,
    args: [board, from, to, variant, suits, limit],
  };
}

/** Of equal totals, the one that was reached first is ahead. */
export function totalsQuery(filter: Filter): Query {
  if (isKept(filter)) return keptTotalsQuery(filter);
  // Beside `max`, SQLite gives the id of that same row.
  const wins = winsOfDays(filter);
  return {
    sql: `WITH days AS (SELECT name, max(score) AS best, id ${wins.sql} GROUP BY day, name)
      SELECT name, count(*) AS days, sum(best) AS score FROM days
      GROUP BY name ORDER BY score DESC, max(id) LIMIT ?`,
    args: [...wins.args, filter.limit],
  };
}
