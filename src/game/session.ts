import { copyAction, readAction } from '../engine/rules.js';
import type { Action, GameRecord, Refusal, Step } from '../engine/types.js';
import { randomId } from '../storage/random-id.js';
import type { Outcome } from '../storage/results.js';
import type { SaveSlot } from '../storage/save-slot.js';
import type { SaveSlots } from '../storage/save-slots.js';
import { EventQueue, type EventExtras, type SpiderEventName } from './events.js';
import type { Game } from './game.js';

export type PlayResult = { ok: true } | { ok: false; reason: Refusal };

/** How a game came to the table. */
export interface Opening {
  resumed: boolean;
  /** A winnable deal was asked for, and none was proven in time. */
  unproven?: boolean;
}

/** A change that leaves other cards on the table. `counted` marks a win that is new to the statistics. */
export type TableChange =
  | ({ kind: 'start' } & Opening)
  | { kind: 'play'; action: Action; steps: readonly Step[]; counted: boolean }
  | { kind: 'undo'; action: Action };

/** What just happened, for everything that shows, speaks or sounds it. */
export type Change = TableChange | { kind: 'refuse'; reason: Refusal } | { kind: 'amend' };

export interface SessionOptions {
  slots: SaveSlots;
  /** The name for a win on the local leaderboard, or undefined to keep it off. */
  rankedName(): string | undefined;
}

/** The game on the table. Every change to it comes through here, and is saved, counted and announced, in that order. */
export class Session {
  readonly #events: EventQueue;
  readonly #options: SessionOptions;
  readonly #listeners: ((change: Change, game: Game) => void)[] = [];
  #game?: Game;
  #opening?: Opening;
  #steps: readonly Step[] = [];
  #visible = false;

  /** The public events are fired on `target`. */
  constructor(target: EventTarget, options: SessionOptions) {
    this.#events = new EventQueue(target);
    this.#options = options;
  }

  get game(): Game | undefined {
    return this.#game;
  }

  /** This is a new object for each game. */
  get opening(): Opening | undefined {
    return this.#opening;
  }

  /** What the last action did. It is a new array after each change to the table, and empty after a start or an undo. */
  get steps(): readonly Step[] {
    return this.#steps;
  }

  get #slot(): SaveSlot | undefined {
    return this.#options.slots.inUse?.slot;
  }

  /** Listeners hear of a change after it is saved, and before the page's own listeners do. */
  onChange(listener: (change: Change, game: Game) => void): void {
    this.#listeners.push(listener);
  }

  onTableChange(listener: (change: TableChange, game: Game) => void): void {
    this.onChange((change, game) => {
      if (change.kind !== 'refuse' && change.kind !== 'amend') listener(change, game);
    });
  }

  /** The clock rests while nobody can see the game. */
  setVisible(visible: boolean): void {
    if (!visible) this.saveClock();
    this.#visible = visible;
    this.#runClock();
  }

  saveClock(): void {
    if (this.#game?.clock.running) this.#slot?.writeIfCurrent(this.#game.toSave());
  }

  start(game: Game, opening: Opening): void {
    this.#game = game;
    this.#opening = { ...opening };
    this.#steps = [];
    this.#runClock();
    this.#queue(game, 'spider-start', { resumed: opening.resumed });
    if (!opening.resumed) this.#queueChange(game);
    this.#announce(game, { kind: 'start', ...opening });
  }

  play(action: Action): PlayResult {
    return this.#play(readAction(action) ?? action, false);
  }

  redo(): boolean {
    const action = this.#game?.nextRedo;
    return action !== undefined && this.#play(action, true).ok;
  }

  undo(): boolean {
    const game = this.#game;
    if (!game?.canUndo) return false;
    const runsBefore = game.position.runs.length;
    const action = game.undo();
    this.#steps = [];
    this.#slot?.write(game.toSave());
    this.#queue(game, 'spider-undo', { action: copyAction(action), runs: runsBefore - game.position.runs.length });
    this.#queueChange(game);
    this.#announce(game, { kind: 'undo', action });
    return true;
  }

  /** Changes the record but not the table, as a hint or a verdict does. */
  amend(change: Partial<Pick<Game, 'hints' | 'assisted'>>): void {
    const game = this.#game;
    if (!game) return;
    Object.assign(game, change);
    this.#slot?.writeIfCurrent(game.toSave());
    this.#queueChange(game);
    this.#announce(game, { kind: 'amend' });
  }

  /** Counts a game as given up, if it was under way. */
  abandon(game: Game): void {
    if (game.underWay) this.#note(game, 'abandoned');
  }

  #play(action: Action, redo: boolean): PlayResult {
    const game = this.#game;
    if (!game) return { ok: false, reason: 'bad-action' };
    const isFirstAction = !game.begun;
    const played = game.play(action, redo);
    if (!played.ok) {
      const { reason } = played;
      this.#queue(game, 'spider-refuse', { action, reason });
      this.#announce(game, { kind: 'refuse', reason });
      return { ok: false, reason };
    }

    const { steps } = played;
    this.#steps = steps;
    // Two tabs that opened the same unplayed deal are two attempts, so the second to begin takes a new id.
    if (isFirstAction && this.#slot?.changedElsewhere) game.id = randomId();
    this.#runClock();
    this.#slot?.write(game.toSave());
    const counted = this.#count(game);

    this.#queue(game, 'spider-move', { action: copyAction(action), redo });
    for (const { kind, column, cards } of steps) {
      if (kind === 'lifted') this.#queue(game, 'spider-run', { suit: cards[0].suit, column });
    }
    if (game.won) this.#queue(game, 'spider-win', { record: game.record });
    if (game.status === 'lost') this.#queue(game, 'spider-lose', {});
    this.#queueChange(game);
    this.#announce(game, { kind: 'play', action, steps, counted });
    return { ok: true };
  }

  #runClock(): void {
    this.#game?.clock.run(this.#visible && this.#game.underWay);
  }

  /** Notes the game in the statistics, and says whether it is a new win there. */
  #count(game: Game): boolean {
    if (game.won && !game.assisted) return this.#note(game, 'won', this.#options.rankedName());
    this.#note(game, game.won ? 'assisted' : 'open');
    return false;
  }

  #note(game: Game, outcome: Outcome, name?: string): boolean {
    const result = game.toResult(outcome, name);
    return result !== undefined && this.#options.slots.profile.results.note(result);
  }

  #queue<Name extends SpiderEventName>(game: Game, name: Name, extras: EventExtras[Name]): void {
    this.#events.add(name, { ...extras, state: game.state });
  }

  #queueChange(game: Game): void {
    const readRecord = game.lazyRecord();
    this.#events.add('spider-change', {
      get record(): GameRecord {
        return readRecord();
      },
      state: game.state,
    });
  }

  #announce(game: Game, change: Change): void {
    for (const listener of this.#listeners) listener(change, game);
    this.#events.fire();
  }
}
