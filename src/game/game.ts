import { dayOfDeal } from '../deals/days.js';
import { toLayout } from '../engine/layout.js';
import { replay } from '../engine/record.js';
import { copyAction, dealsLeft, play, status } from '../engine/rules.js';
import { score, type Tally } from '../engine/score.js';
import type { Action, GameRecord, Layout, Origin, Played, Position, Status, Suits, Variant } from '../engine/types.js';
import { makeLogText } from '../storage/log-text.js';
import { randomId } from '../storage/random-id.js';
import type { Outcome, Result } from '../storage/results.js';
import type { CheckedSave, Save } from '../storage/save-format.js';
import { Clock } from './clock.js';

export interface GameState {
  /** This is null for a custom layout, as are `suits` and `seed`. */
  variant: Variant | null;
  suits: Suits | null;
  seed: number | null;
  status: Status;
  score: number;
  moves: number;
  runs: number;
  dealsLeft: number;
  seconds: number;
  canUndo: boolean;
  canRedo: boolean;
  assisted: boolean;
  layout: Layout;
}

/** Leaves a loaded counter room to grow: past 2^53 its save could not be read again. */
const capped = (count: number): number => Math.min(count, 1e15);

/** One attempt at a deal: its log of actions, a cursor into that log, its clock and its counters. */
export class Game {
  readonly origin: Origin;
  readonly clock: Clock;
  /** The date whose daily deal this is. */
  readonly day?: string;
  id: string;
  undos: number;
  hints: number;
  assisted: boolean;
  /** How many actions of the log stand. */
  moves: number;
  /** Every action, undone ones included. */
  readonly #log: Action[];
  /** The log as it is saved. It is added to as the log grows, so that a long game saves as fast as a short one. */
  #logText: string;
  readonly #positions: Position[];

  constructor({ record, positions, cursor, ms, day }: CheckedSave) {
    const { variant, suits, seed, layout } = record;
    this.origin = { variant, suits, seed, ...(layout && { layout }) };
    this.clock = new Clock(capped(ms));
    this.day = day;
    this.id = record.id;
    this.undos = capped(record.undos);
    this.hints = capped(record.hints);
    this.assisted = record.assisted;
    this.moves = cursor;
    this.#log = record.actions;
    this.#logText = makeLogText(record.actions);
    this.#positions = positions;
  }

  /** Throws if the record does not replay. */
  static fromRecord(record: GameRecord): Game {
    const { actions, seconds, seed } = record;
    const positions = replay(record, actions);
    return new Game({ record, positions, cursor: actions.length, ms: seconds * 1000, day: dayOfDeal(seed) });
  }

  static deal(origin: Origin, { assisted, day } = { assisted: false, day: dayOfDeal(origin.seed) }): Game {
    const record: GameRecord = {
      v: 1,
      id: randomId(),
      ...origin,
      actions: [],
      seconds: 0,
      undos: 0,
      hints: 0,
      assisted,
    };
    return new Game({ record, positions: replay(origin, []), cursor: 0, ms: 0, day });
  }

  /** A new attempt at the same cards. It stays assisted, and stays the daily deal of its own day. */
  restarted(): Game {
    return Game.deal(this.origin, { assisted: this.assisted, day: this.day });
  }

  get position(): Position {
    return this.#positions[this.moves];
  }

  /** The positions of the line that stands, the current one last. */
  get line(): Position[] {
    return this.#positions.slice(0, this.moves + 1);
  }

  get status(): Status {
    return status(this.position);
  }

  get won(): boolean {
    return this.status === 'won';
  }

  /** Whether it has ever had an action, even one since undone. */
  get begun(): boolean {
    return this.#log.length + this.undos > 0;
  }

  get underWay(): boolean {
    return this.begun && !this.won;
  }

  get canUndo(): boolean {
    return this.moves > 0 && !this.won;
  }

  get nextRedo(): Action | undefined {
    return this.#log[this.moves];
  }

  get tally(): Tally {
    return { moves: this.moves, runs: this.position.runs.length, seconds: this.clock.seconds, won: this.won };
  }

  get state(): GameState {
    const { position, tally } = this;
    const { variant, suits, seed } = this.origin;
    return {
      variant,
      suits,
      seed,
      status: this.status,
      score: score(tally),
      moves: tally.moves,
      runs: tally.runs,
      dealsLeft: dealsLeft(position),
      seconds: tally.seconds,
      canUndo: this.canUndo,
      canRedo: !!this.nextRedo,
      assisted: this.assisted,
      layout: toLayout(position),
    };
  }

  get record(): GameRecord {
    return this.lazyRecord()();
  }

  /** Gives the record as it is now, however late it is asked for. A long one is copied only then. */
  lazyRecord(): () => GameRecord {
    const header = { ...this.#header(), seconds: this.clock.seconds };
    const actions = this.#log.slice(0, this.moves);
    let record: GameRecord | undefined;
    return () => {
      record ??= { ...structuredClone(header), actions: actions.map(copyAction) };
      return record;
    };
  }

  toSave(): Save {
    return {
      ...this.#header(),
      ms: Math.floor(this.clock.ms),
      day: this.day,
      playedAt: this.begun ? Date.now() : 0,
      cursor: this.moves,
      log: this.#logText,
    };
  }

  /** What the statistics keep of this game. They keep nothing of a custom layout. */
  toResult(outcome: Outcome, name?: string): Omit<Result, 'at'> | undefined {
    const { id, day, tally } = this;
    const { variant, suits, seed } = this.origin;
    if (!variant || !suits || seed === null) return undefined;
    const { moves, seconds } = tally;
    return { id, outcome, variant, suits, seed, score: score(tally), moves, seconds, day, name };
  }

  /** A new action drops what was undone, while a redone one keeps the rest. */
  play(action: Action, redo: boolean): Played {
    const played = play(this.position, action);
    if (!played.ok) return played;
    if (!redo) {
      const dropped = this.#log.splice(this.moves, Infinity, copyAction(action));
      const keptLength = this.#logText.length - makeLogText(dropped).length;
      this.#logText = this.#logText.slice(0, keptLength) + makeLogText([action]);
      this.#positions.splice(this.moves + 1, Infinity, played.position);
    }
    this.moves++;
    return played;
  }

  /** Returns the action that was taken back. */
  undo(): Action {
    this.undos++;
    this.moves--;
    return this.#log[this.moves];
  }

  #header(): Omit<GameRecord, 'actions' | 'seconds'> {
    const { id, undos, hints, assisted } = this;
    return { v: 1, id, ...this.origin, undos, hints, assisted };
  }
}
