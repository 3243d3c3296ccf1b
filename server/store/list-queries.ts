import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { SUIT_COUNTS, VARIANTS } from '../../src/engine/variants.js';
import { bitOf } from '../contest-days.js';
import type { Query } from '../database/database.js';
import { builder, type Bit, type Tables } from '../database/tables.js';
import type { Filter, Result } from '../types.js';

type Wins = SelectQueryBuilder<Tables, 'spider_scores', object>;

export interface PlayerRow {
  player: number;
  public_id: string;
  sub: string | null;
  given_name: string | null;
  banned: Bit;
  /** The name that came with the player's latest win. */
  latest_name: string | null;
}

export interface WinRow extends PlayerRow, Result {
  id: number;
  record_id: string;
  board: string;
  day: string | null;
  name: string;
  repeated: Bit;
  date: string;
}

export interface TotalRow extends PlayerRow {
  days: number;
  score: number;
}

/** No id reaches this, so `score * ID_SPAN - id` is one number that orders wins by score, and then by arrival. */
const ID_SPAN = sql.lit(2 ** 40);

export const bannedPlayers = builder.selectFrom('spider_players').select('id').where('banned', '=', sql.lit<Bit>(1));

const PLAYER_COLUMNS = [
  ...(['who.id as player', 'public_id', 'sub', 'given_name', 'banned'] as const),
  sql<string | null>`(SELECT name FROM spider_names WHERE id = (
    SELECT name_id FROM spider_scores WHERE player = who.id ORDER BY id DESC LIMIT 1))`.as('latest_name'),
];

/** The ids are our own numbers, and may be more than a statement has room for as parameters. */
const idList = (ids: readonly number[]): RawBuilder<number> => sql`(${sql.join(ids.map((id) => sql.lit(id)))})`;

function winsOf({ board, clean }: Filter): Wins {
  const wins = builder.selectFrom('spider_scores').where('board', '=', board);
  return clean ? wins.where('clean', '=', sql.lit<Bit>(1)) : wins;
}

/** The wins that count for the filter's days. Adding 0 keeps a database from leaving the index of days for another. */
function winsOfDays(filter: Filter): Wins {
  const { from = '0000', to = '9999', variant, suits, seed, difficulty } = filter;
  let wins = winsOf(filter).where('day', '>=', from).where('day', '<=', to);
  if (variant) wins = wins.where('variant', '=', variant);
  if (suits) wins = wins.where(sql`suits + 0`, '=', suits);
  if (seed !== undefined) wins = wins.where(sql`seed + 0`, '=', seed);
  return difficulty ? wins.where(sql`(grades & ${sql.lit(bitOf(difficulty))})`, '>', 0) : wins;
}

/** The wins of each variant and suit count that the filter allows. For each, an index is already in order. */
function winsOfTables(filter: Filter): Wins[] {
  const wins = filter.seed === undefined ? winsOf(filter) : winsOf(filter).where('seed', '=', filter.seed);
  return (filter.variant ? [filter.variant] : VARIANTS).flatMap((variant) =>
    (filter.suits ? [filter.suits] : SUIT_COUNTS).map((suits) =>
      wins.where('variant', '=', variant).where('suits', '=', suits),
    ),
  );
}

const winRows = builder
  .selectFrom('spider_scores as win')
  .innerJoin('spider_players as who', 'who.id', 'win.player')
  .innerJoin('spider_names as sent', 'sent.id', 'win.name_id')
  .select(PLAYER_COLUMNS)
  .select(['win.id', 'record_id', 'board', 'day', 'name', 'repeated', 'date'])
  .select(['score', 'moves', 'seconds', 'undos', 'hints', 'variant', 'suits', 'seed']);

/** The best wins that fit the filter, leaving out these players. */
export function winsQuery(filter: Filter, without: readonly number[] = []): Query<WinRow> {
  const { limit, offset } = filter;
  const leaders = (filter.from || filter.to ? [winsOfDays(filter)] : winsOfTables(filter))
    .map((wins) => (filter.withBanned ? wins : wins.where('player', 'not in', bannedPlayers)))
    .map((wins) => (without.length ? wins.where('player', 'not in', idList(without)) : wins))
    .map((wins) =>
      wins
        .select(['id', 'score'])
        .orderBy('score', 'desc')
        .orderBy('id')
        .limit(offset + limit),
    )
    .map((best) => builder.selectFrom(best.as('best')).selectAll())
    .reduce((all, more) => all.unionAll(more));
  const page = builder.selectFrom(leaders.as('leader')).select('id').orderBy('score', 'desc').orderBy('id');
  return winRows.where('win.id', 'in', page.limit(limit).offset(offset)).orderBy('score', 'desc').orderBy('win.id');
}

/** Of equal totals, the one that was reached first is ahead. */
export function totalsQuery(filter: Filter): Query<TotalRow> {
  const days = winsOfDays(filter)
    .select(['player', sql<number>`max(score * ${ID_SPAN} - id)`.as('best')])
    .groupBy(['day', 'player']);
  const totals = builder
    .selectFrom(days.as('days'))
    .select([
      'player',
      sql<number>`count(*)`.as('days'),
      sql<number>`sum(cast(best / ${ID_SPAN} + 1 AS INTEGER))`.as('score'),
      sql<number>`max(${ID_SPAN} - best % ${ID_SPAN})`.as('reached'),
    ])
    .$if(!filter.withBanned, (all) => all.where('player', 'not in', bannedPlayers))
    .groupBy('player')
    .orderBy('score', 'desc')
    .orderBy('reached')
    .limit(filter.limit)
    .offset(filter.offset);
  return builder
    .selectFrom(totals.as('total'))
    .innerJoin('spider_players as who', 'who.id', 'total.player')
    .select([...PLAYER_COLUMNS, 'days', 'score'])
    .orderBy('score', 'desc')
    .orderBy('reached');
}

export const winQuery = (id: number): Query<WinRow & { actions: string | null }> =>
  winRows.leftJoin('spider_moves', 'spider_moves.win', 'win.id').select('actions').where('win.id', '=', id);

export const playerQuery = (column: 'public_id' | 'identity', value: string): Query<PlayerRow> =>
  builder.selectFrom('spider_players as who').select(PLAYER_COLUMNS).where(column, '=', value);

/** Those of these wins whose moves another player had sent before. */
export const copiesQuery = (ids: readonly number[]): Query<{ id: number }> =>
  builder
    .selectFrom('spider_moves as played')
    .innerJoin('spider_scores as win', 'win.id', 'played.win')
    .select('win.id')
    .where('played.win', 'in', idList(ids))
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('spider_moves as earlier')
          .innerJoin('spider_scores as other', 'other.id', 'earlier.win')
          .select('other.id')
          .whereRef('earlier.digest', '=', 'played.digest')
          .whereRef('earlier.win', '<', 'played.win')
          .whereRef('other.player', '!=', 'win.player'),
      ),
    );
