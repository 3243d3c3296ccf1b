import { toLayout } from '../engine/layout.js';
import { replay } from '../engine/record.js';
import { dealsLeft, play, readAction, status } from '../engine/rules.js';
import { score, type Tally } from '../engine/score.js';
import type { Action, GameRecord, Layout, Origin, Played, Position, Status, Suits, Variant } from '../engine/types.js';
import { Clock } from './clock.js';
import { dayOfDeal } from './days.js';
import { makeLogText } from './log-text.js';
import { randomId } from './random.js';

export interface GameState {
  /** Null for a custom layout, as are `suits` and `seed`. */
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

export const copyAction = (action: Action): Action => (action === 'deal' ? action : { ...action });

/** Leaves a loaded counter room to grow: past 2^53 its save could not be read again. */
const capped = (count: number): number => Math.min(count, 1e15);

/** One attempt at a deal: its log of actions, a cursor into that log, its clock and its counters. */
export class Game {
  readonly origin: Origin;
  readonly clock: Clock;
  /** Every action, undone ones included. */
  readonly log: Action[];
  /** The log as it is saved, kept up as it grows so that a long game saves as fast as a short one. */
  logText: string;
  id: string;
  undos: number;
  hints: number;
  assisted: boolean;
  /** How many actions of the log stand. */
  moves: number;
  /** The date whose daily deal this is. */
  day?: string;
  readonly #positions: Position[];

  /** Throws if the record does not replay. */
  constructor(record: GameRecord, moves = record.actions.length, ms = record.seconds * 1000) {
    const { variant, suits, seed, layout } = record;
    this.origin = { variant, suits, seed, ...(layout && { layout }) };
    this.#positions = replay(record, record.actions);
    this.log = record.actions;
    this.logText = makeLogText(this.log);
    this.moves = moves;
    this.clock = new Clock(capped(ms));
    this.id = record.id;
    this.undos = capped(record.undos);
    this.hints = capped(record.hints);
    this.assisted = record.assisted;
    this.day = dayOfDeal(seed);
  }

  static deal(origin: Origin): Game {
    return new Game({ v: 1, id: randomId(), ...origin, actions: [], seconds: 0, undos: 0, hints: 0, assisted: false });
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
    return this.log.length + this.undos > 0;
  }

  get underWay(): boolean {
    return this.begun && !this.won;
  }

  get canUndo(): boolean {
    return this.moves > 0 && !this.won;
  }

  get nextRedo(): Action | undefined {
    return this.log[this.moves];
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

  /** The record without its actions. */
  get header(): Omit<GameRecord, 'actions'> {
    const { id, undos, hints, assisted } = this;
    return { v: 1, id, ...structuredClone(this.origin), seconds: this.clock.seconds, undos, hints, assisted };
  }

  get record(): GameRecord {
    return this.snapshot()();
  }

  /** The record as it is now. Copying a long one is put off until it is asked for. */
  snapshot(): () => GameRecord {
    const { header } = this;
    const actions = this.log.slice(0, this.moves);
    let record: GameRecord | undefined;
    return () => (record ??= { ...header, actions: actions.map(copyAction) });
  }

  /** A new action drops what was undone; a redone one keeps the rest. */
  play(action: Action, redo: boolean): Played {
    const played = play(this.position, action);
    if (!played.ok) return played;
    if (!redo) {
      const dropped = makeLogText(this.log.splice(this.moves, Infinity, readAction(action) ?? action));
      this.logText = this.logText.slice(0, this.logText.length - dropped.length) + makeLogText([action]);
      this.#positions.splice(this.moves + 1, Infinity, played.position);
    }
    this.moves++;
    return played;
  }

  undo(): Action {
    this.undos++;
    return this.log[--this.moves];
  }
}
