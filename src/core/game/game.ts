import type { Difficulty } from '../deals/difficulty.js';
import { isLate } from '../deals/streaks.js';
import type { Deal, DealLabels } from '../deals/deal.js';
import { toLayout } from '../../engine/layout.js';
import { MAX_ACTIONS, replay } from '../../engine/record.js';
import { copyAction, dealsLeft, play, status } from '../../engine/rules.js';
import { score, type Tally } from '../../engine/score.js';
import type {
  Action,
  GameRecord,
  Layout,
  Origin,
  Played,
  Position,
  Status,
  Suits,
  Variant,
} from '../../engine/types.js';
import { makeLogText } from '../storage/saves/log-text.js';
import { randomId } from '../storage/random-id.js';
import type { Outcome, Result } from '../storage/results/results.js';
import type { ReplayedSave, Save } from '../storage/saves/save-format.js';
import { Clock } from './clock.js';
import { withinRecordLimit } from './record-limit.js';

export interface GameState {
  /** This is null for a custom layout, as are `suits` and `seed`. */
  variant: Variant | null;
  suits: Suits | null;
  seed: number | null;
  /** The date whose daily deal this is, as `YYYY-MM-DD`. */
  day: string | null;
  /** The grade by which the deal was taken from the catalogue. */
  difficulty: Difficulty | null;
  status: Status;
  score: number;
  moves: number;
  runs: number;
  dealsLeft: number;
  seconds: number;
  canUndo: boolean;
  canRedo: boolean;
  assisted: boolean;
  paused: boolean;
  layout: Layout;
}

/** Leaves a loaded counter room to grow: past 2^53 its save could not be read again. */
const capped = (count: number): number => Math.min(count, 1e15);

/** One attempt at a deal: its log of actions, a cursor into that log, its clock and its counters. */
export class Game {
  readonly origin: Origin;
  readonly clock: Clock;
  readonly labels: DealLabels;
  readonly id: string;
  undos: number;
  hints: number;
  assisted: boolean;
  /** Show me made the winning move, so the win is not the player's. */
  isShown: boolean;
  /** How many actions of the log stand. */
  moves: number;
  /** Every action, undone ones included. */
  readonly #log: Action[];
  /** The log as it is saved. It is added to as the log grows, so that a long game saves as fast as a short one. */
  #logText: string;
  readonly #positions: Position[];
  /** The places in the log of the actions that go on with the route of the one before. */
  #joined: readonly number[];
  #isAsLoaded = false;

  constructor({ record, positions, cursor, ms, labels, joined = [], shown }: ReplayedSave) {
    const { variant, suits, seed, layout } = record;
    this.origin = { variant, suits, seed, ...(layout && { layout }) };
    this.clock = new Clock(capped(ms));
    this.labels = labels;
    this.id = record.id;
    this.undos = capped(record.undos);
    this.hints = capped(record.hints);
    this.assisted = record.assisted;
    this.isShown = !!shown;
    this.moves = cursor;
    this.#log = record.actions;
    this.#logText = makeLogText(record.actions);
    this.#positions = positions;
    this.#joined = joined;
  }

  /** Throws if the record does not replay. */
  static fromRecord(record: GameRecord, { origin: _origin, ...labels }: Deal = { origin: record }): Game {
    const { actions, seconds } = record;
    const positions = replay(record, actions);
    const game = new Game({ record, positions, cursor: actions.length, ms: seconds * 1000, labels });
    game.#isAsLoaded = true;
    return game;
  }

  /** A save that turned out to be damaged gives no game. */
  static fromSave(save: ReplayedSave | undefined): Game | undefined {
    return save && new Game(save);
  }

  static deal({ origin, ...labels }: Deal, { assisted = false, hints = 0 } = {}): Game {
    const record: GameRecord = {
      v: 1,
      id: randomId(),
      ...origin,
      actions: [],
      seconds: 0,
      undos: 0,
      hints,
      assisted,
    };
    return new Game({ record, positions: replay(origin, []), cursor: 0, ms: 0, labels });
  }

  /**
   * A new attempt at the same cards. It stays assisted, and stays the daily deal of its own day. An attempt that was never
   * begun leaves no result, so its hints go along.
   */
  restarted(assisted = this.assisted): Game {
    return Game.deal(this.deal, { assisted, hints: this.begun ? 0 : this.hints });
  }

  get deal(): Deal {
    return { ...this.labels, origin: this.origin };
  }

  /** The date whose daily deal this is. */
  get day(): string | undefined {
    return this.labels.day;
  }

  /** Whether it came from a record, and has had no action since. */
  get isAsLoaded(): boolean {
    return this.#isAsLoaded;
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

  get lastAction(): Action | undefined {
    return this.#log[this.moves - 1];
  }

  get nextRedo(): Action | undefined {
    return this.#log[this.moves];
  }

  /** The actions that can be redone, the next one first. */
  get undone(): Action[] {
    return this.#log.slice(this.moves);
  }

  /** How many actions the player's Undo takes back, which is all of a route. */
  get undoLength(): number {
    let length = 1;
    while (this.#joined.includes(this.moves - length)) length++;
    return length;
  }

  get redoLength(): number {
    let length = 1;
    while (this.#joined.includes(this.moves + length)) length++;
    return length;
  }

  get tally(): Tally {
    return { moves: this.moves, runs: this.position.runs.length, seconds: this.clock.seconds, won: this.won };
  }

  get state(): Omit<GameState, 'paused'> {
    const { position, tally } = this;
    const { variant, suits, seed } = this.origin;
    return {
      variant,
      suits,
      seed,
      day: this.labels.day ?? null,
      difficulty: this.labels.difficulty ?? null,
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
    const line = this.moves > MAX_ACTIONS ? this.line : [];
    let record: GameRecord | undefined;
    return () => {
      record ??= { ...structuredClone(header), actions: withinRecordLimit(actions, line).map(copyAction) };
      return record;
    };
  }

  toSave(): Save {
    const unfinished = this.begun ? 'open' : 'new';
    return {
      ...this.#header(),
      ...this.labels,
      status: this.won ? 'won' : unfinished,
      ms: Math.floor(this.clock.ms),
      savedAt: Math.max(0, Date.now()),
      cursor: this.moves,
      log: this.#logText,
      ...(this.isShown && { shown: true }),
      ...(this.#joined.length && { joined: this.#joined }),
    };
  }

  /** What the statistics keep of this game. They keep nothing of a custom layout, or of practice. */
  toResult(outcome: Outcome, { today, name }: { today: string; name?: string }): Omit<Result, 'at'> | undefined {
    const { id, tally, undos, hints } = this;
    const { variant, suits, seed } = this.origin;
    if (!variant || !suits || seed === null || this.labels.practice) return undefined;
    const { moves, seconds } = tally;
    return {
      id,
      outcome,
      variant,
      suits,
      seed,
      score: score(tally),
      moves,
      seconds,
      undos,
      hints,
      name,
      ...(outcome === 'won' && this.assisted && { unranked: true }),
      ...this.#dayMark(today),
    };
  }

  /** A daily deal that was begun on its day may be finished on the next. One whose day has not come marks nothing. */
  #dayMark(today: string): Pick<Result, 'day' | 'late'> {
    const { day, dealtOn = today } = this.labels;
    if (!day || (day > today && day > dealtOn)) return {};
    return isLate(day, dealtOn, today) ? { day, late: true } : { day };
  }

  /** A new action drops what was undone, while a redone one keeps the rest. */
  play(action: Action, redo: boolean, joinsRoute = false): Played {
    const played = play(this.position, action);
    if (!played.ok) return played;
    if (!redo) {
      const dropped = this.#log.splice(this.moves, Infinity, copyAction(action));
      const keptLength = this.#logText.length - makeLogText(dropped).length;
      this.#logText = this.#logText.slice(0, keptLength) + makeLogText([action]);
      this.#positions.splice(this.moves + 1, Infinity, played.position);
      this.#joined = this.#joined.filter((at) => at < this.moves).concat(joinsRoute ? this.moves : []);
    }
    this.moves++;
    this.#isAsLoaded = false;
    return played;
  }

  /** Returns the action that was taken back. */
  undo(): Action {
    this.#isAsLoaded = false;
    this.undos++;
    this.moves--;
    return this.#log[this.moves];
  }

  #header(): Omit<GameRecord, 'actions' | 'seconds'> {
    const { id, undos, hints, assisted } = this;
    return { v: 1, id, ...this.origin, undos, hints, assisted };
  }
}
