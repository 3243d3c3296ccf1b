import { sql, type RawBuilder } from 'kysely';
import type { Query } from '../database/database.js';
import { bit, builder } from '../database/tables.js';
import { newPublicId } from '../identity.js';
import type { Standing, Win } from '../types.js';
import { bannedPlayers } from './list-queries.js';
import { keyOf, packMoves } from './records.js';
import { tally } from './tally.js';

const playerOf = ({ sender }: Win): RawBuilder<number> =>
  sql<number>`(SELECT id FROM spider_players WHERE identity = ${sender.identity})`;

export const storedKeysQuery = (wins: Win[]): Query<{ record_id: string }> =>
  builder.selectFrom('spider_scores').select('record_id').where('record_id', 'in', wins.map(keyOf));

/** Stores wins that are not there yet. If one is, the transaction fails as a conflict. */
export function insertQueries(wins: Win[]): Query[] {
  const date = new Date().toISOString();
  const players = wins.map(({ sender: { identity, sub } }) => ({ identity, sub, public_id: newPublicId() }));
  const names = wins.map((win) => ({ player: playerOf(win), name: win.sender.name }));
  const scores = wins.map((win) => {
    const { board, variant, suits, seed, score, moves, seconds, undos, hints, day, grades } = win;
    return {
      ...{ board, variant, suits, seed, score, moves, seconds, undos, hints, day, grades, date },
      record_id: keyOf(win),
      player: playerOf(win),
      name_id: sql<number>`(SELECT id FROM spider_names WHERE player = ${playerOf(win)} AND name = ${win.sender.name})`,
      repeated: bit(win.repeat),
      clean: bit(!undos && !hints && !win.repeat),
    };
  });
  const moves = wins.map((win) => ({
    win: sql<number>`(SELECT id FROM spider_scores WHERE record_id = ${keyOf(win)})`,
    ...packMoves(win),
  }));
  return [
    builder
      .insertInto('spider_players')
      .values(players)
      .onConflict((known) => known.column('identity').doNothing()),
    builder
      .insertInto('spider_names')
      .values(names)
      .onConflict((known) => known.doNothing()),
    builder.insertInto('spider_scores').values(scores),
    builder.insertInto('spider_moves').values(moves),
    tally(1, (win) => win('record_id', 'in', wins.map(keyOf))),
  ];
}

const SAME_TABLE = sql`board = win.board AND variant = win.variant AND suits = win.suits`;
const RANK = sql<number>`1
  + (SELECT coalesce(sum(wins), 0) FROM spider_tallies WHERE ${SAME_TABLE} AND score > win.score)
  + (SELECT count(*) FROM spider_scores
      WHERE ${SAME_TABLE} AND score = win.score AND id < win.id AND player NOT IN ${bannedPlayers})`;

export const standingsQuery = (wins: Win[]): Query<Standing & { record_id: string }> =>
  builder
    .selectFrom('spider_scores as win')
    .innerJoin('spider_players as who', 'who.id', 'win.player')
    .select(['record_id', RANK.as('rank'), 'score', 'public_id as player', 'day'])
    .where('record_id', 'in', wins.map(keyOf));
