import { sql } from 'kysely';
import type { Database, Query } from '../database/database.js';
import { scrub } from '../database/scrub.js';
import { bit, builder } from '../database/tables.js';
import { messageOf } from '../errors.js';
import { Queue } from '../queue.js';
import { copiesQuery, playerQuery, winQuery, type PlayerRow, type WinRow } from './list-queries.js';
import { tally, type WinCondition } from './tally.js';

const SCRUB_RETRY_MS = 60_000;
/** A player may have very many wins. */
const PATIENTLY = { deadlineMs: 30_000 };

export interface PlayerChanges {
  /** Null takes back the name that a moderator set. */
  name?: string | null;
  banned?: boolean;
}

const winsOf =
  (player: number): WinCondition =>
  (win) =>
    win('player', '=', player);

/** Looks into wins and players, and changes or erases them. */
export class Moderation {
  readonly #database: Database;
  readonly #onChange: () => void;
  readonly #scrubs = new Queue();
  #retry?: NodeJS.Timeout;
  #isStopped = false;

  constructor(database: Database, onChange: () => void) {
    this.#database = database;
    this.#onChange = onChange;
  }

  async win(id: number): Promise<(WinRow & { actions: string | null }) | undefined> {
    return (await this.#database.run(winQuery(id)))[0];
  }

  async player(column: 'public_id' | 'identity', value: string): Promise<PlayerRow | undefined> {
    return (await this.#database.run(playerQuery(column, value)))[0];
  }

  /** The ids of those of these wins whose moves another player had sent before. */
  async copiesAmong(wins: WinRow[]): Promise<Set<number>> {
    const copies = wins.length ? await this.#database.run(copiesQuery(wins.map(({ id }) => id))) : [];
    return new Set(copies.map(({ id }) => id));
  }

  async change({ player }: PlayerRow, { name, banned }: PlayerChanges): Promise<void> {
    const update = builder
      .updateTable('spider_players')
      .set({ given_name: name, banned: banned === undefined ? undefined : bit(banned) })
      .where('id', '=', player);
    await this.#database.transact([tally(-1, winsOf(player)), update, tally(1, winsOf(player))], PATIENTLY);
    this.#onChange();
  }

  removeWin({ id, player }: WinRow): Promise<number> {
    return this.#remove(player, (win) => win('id', '=', id), []);
  }

  erase({ player }: PlayerRow): Promise<number> {
    return this.#remove(player, winsOf(player), [builder.deleteFrom('spider_players').where('id', '=', player)]);
  }

  /** As `erase`, but a ban stays, with only the hash by which the player is known. */
  async withdraw(identity: string): Promise<number> {
    const found = await this.player('identity', identity);
    if (!found) return 0;
    const { player } = found;
    return this.#remove(player, winsOf(player), [
      builder.deleteFrom('spider_players').where('id', '=', player).where('banned', '=', 0),
      builder.updateTable('spider_players').set({ sub: null, given_name: null }).where('id', '=', player),
    ]);
  }

  /** Takes all that has been erased out of the database's files. If a backup is in the way, it tries again later. */
  async scrub(): Promise<void> {
    try {
      await this.#scrubs.add(() => scrub(this.#database));
    } catch (error) {
      console.error(`Leaderboard: erased names stay in the database's files for now: ${messageOf(error)}`);
      clearTimeout(this.#retry);
      if (!this.#isStopped) this.#retry = setTimeout(() => this.scrub(), SCRUB_RETRY_MS).unref();
    }
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#retry);
  }

  /** Gives the number of wins that were removed. */
  async #remove(player: number, condition: WinCondition, more: Query[]): Promise<number> {
    const wins = builder.selectFrom('spider_scores');
    const namesInUse = wins
      .select('name_id')
      .where(winsOf(player))
      .where('id', 'not in', wins.select('id').where(condition));
    const removed = await this.#database.transact(
      [
        tally(-1, condition),
        builder.deleteFrom('spider_moves').where('win', 'in', wins.select('id').where(condition)),
        builder.deleteFrom('spider_names').where('player', '=', player).where('id', 'not in', namesInUse),
        ...more,
        builder.insertInto('spider_erasures').values({ date: new Date().toISOString() }),
        builder
          .deleteFrom('spider_scores')
          .where(condition)
          .returning(sql`1`.as('one')),
      ],
      PATIENTLY,
    );
    this.#onChange();
    await this.scrub();
    return removed.length;
  }
}
