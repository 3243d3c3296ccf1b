import { sql, type ExpressionOrFactory, type SqlBool } from 'kysely';
import type { Query } from '../database/database.js';
import { builder, type Tables } from '../database/tables.js';
import { bannedPlayers } from './list-queries.js';

export type WinCondition = ExpressionOrFactory<Tables, 'spider_scores', SqlBool>;

const KEY = ['board', 'variant', 'suits', 'score'] as const;

/** Adds the wins that match to the tallies, or takes them out. A banned player's are in none. */
export const tally = (sign: 1 | -1, condition: WinCondition): Query =>
  builder
    .insertInto('spider_tallies')
    .columns([...KEY, 'wins'])
    .expression(
      builder
        .selectFrom('spider_scores')
        .select([...KEY, sql`count(*) * ${sql.lit(sign)}`.as('wins')])
        .where(condition)
        .where('player', 'not in', bannedPlayers)
        .groupBy(KEY),
    )
    .onConflict((tallied) => tallied.columns(KEY).doUpdateSet({ wins: sql`spider_tallies.wins + excluded.wins` }));
