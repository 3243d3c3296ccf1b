import { isSameDeal } from '../deals/deal.js';
import { copyAction, readAction } from '../../engine/rules.js';
import type { Action, GameRecord, Refusal, Step } from '../../engine/types.js';
import type { Outcome } from '../storage/results/results.js';
import type { WidgetStorage } from '../storage/widget-storage.js';
import { EventQueue, type GameEventExtras, type GameEventName, type Question } from './events.js';
import { GameSaver } from './game-saver.js';
import { Game, type GameState } from './game.js';

export type PlayResult = { ok: true } | { ok: false; reason: Refusal };

/** How a game came to the table. */
export interface Opening {
  resumed: boolean;
  /** A winnable deal was asked for, and none could be fetched. */
  unproven?: boolean;
  /** The page's attributes or address brought it, and nobody asked for it. */
  byHost?: boolean;
  /** Another tab had got further. */
  caughtUp?: boolean;
  /** A reload or Back has brought back the table that this tab had. */
  isReturn?: boolean;
  /** The player had paused it. */
  paused?: boolean;
  /** Only the tab's own storage had room for it. */
  wasUnsaved?: boolean;
  /** The host loaded an earlier record of it, and so needs to hear of this one. */
  isAhead?: boolean;
}

/** Why the clock rests. The last two also pause the game. */
export type Rest = 'hidden' | 'unrendered' | 'dialog' | 'lent' | 'hostPause' | 'playerPause';

/**
 * A change that leaves other cards on the table. It may be of several actions, of which `action` was played or undone
 * last. `counted` marks a win that is new to the statistics and may be ranked.
 */
export type TableChange =
  | ({ kind: 'start' } & Opening)
  | { kind: 'play'; action: Action; count: number; steps: readonly Step[]; counted: boolean }
  | { kind: 'undo'; action: Action; count: number };

/** What just happened, for everything that shows, speaks or sounds it. */
export type Change = TableChange | { kind: 'refuse'; reason: Refusal; isExplained: boolean } | { kind: 'amend' };

/** Most listeners can hear of a change in any order. One that can't says whether it must be before or after those. */
type Turn = 'first' | 'any' | 'last';
type Listener<Heard> = (change: Heard, game: Game) => void;

/** How actions come to be played. */
interface Manner {
  redo?: boolean;
  isShown?: boolean;
  joins?(at: number): boolean;
}

export interface SessionOptions {
  storage: WidgetStorage;
  /** The name for a win on the local leaderboard, or undefined to keep it off. */
  rankedName(): string | undefined;
  /** The date, in the page's time zone. */
  today(): string;
}

/** The game on the table. Every change to it comes through here, and is counted, saved and announced, in that order. */
export class Session {
  readonly saver: GameSaver;
  readonly #events: EventQueue;
  readonly #options: SessionOptions;
  readonly #listeners: Record<Turn, Listener<Change>[]> = { first: [], any: [], last: [] };
  readonly #arrivalListeners: ((game: Game) => void)[] = [];
  readonly #restListeners: (() => void)[] = [];
  readonly #rests = new Set<Rest>(['hidden']);
  #game?: Game;
  #opening?: Opening;
  /** Whether the player chose the game on the table, or would come back to it. */
  #isWanted = false;
  #steps: readonly Step[] = [];

  /** The public events are fired on `target`. */
  constructor(target: EventTarget, options: SessionOptions) {
    this.#events = new EventQueue(target);
    this.#options = options;
    this.saver = new GameSaver(options.storage);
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

  get state(): GameState | undefined {
    return this.#game && this.#stateOf(this.#game);
  }

  get paused(): boolean {
    return this.pausedByHost || this.pausedByPlayer;
  }

  get pausedByPlayer(): boolean {
    return this.#rests.has('playerPause');
  }

  get pausedByHost(): boolean {
    return this.#rests.has('hostPause');
  }

  /** Listeners hear of a change after it is saved, and before the page's own listeners do. */
  onChange(listener: Listener<Change>, turn: Turn = 'any'): void {
    this.#listeners[turn].push(listener);
  }

  onTableChange(listener: Listener<TableChange>, turn?: Turn): void {
    this.onChange((change, game) => {
      if (change.kind !== 'refuse' && change.kind !== 'amend') listener(change, game);
    }, turn);
  }

  /** Listeners may mark a game as assisted as it comes to the table, before anyone else hears of it. */
  onArrival(listener: (game: Game) => void): void {
    this.#arrivalListeners.push(listener);
  }

  /** Listeners hear when the clock begins or ceases to rest for any one reason. */
  onRest(listener: () => void): void {
    this.#restListeners.push(listener);
  }

  /** The clock runs only while nothing makes it rest. */
  rest(reason: Rest, rests: boolean): void {
    if (rests === this.#rests.has(reason)) return;
    if (rests) {
      this.saveClock();
      if (reason === 'hidden' && this.#game?.underWay) this.saver.noteAsLeft(this.#game);
      this.#rests.add(reason);
    } else {
      this.#rests.delete(reason);
    }
    this.#runClock();
    for (const listener of this.#restListeners) listener();
  }

  /** A paused game's clock stands over that of a window which has only had the game on show meanwhile. */
  saveClock(): void {
    const game = this.#game;
    if (game?.clock.running || (game?.underWay && this.paused)) this.saver.saveClock(game);
  }

  /** The player is leaving the page, and Back is to show this table whatever they play meanwhile. */
  keepTable(): void {
    this.#isWanted = true;
  }

  /**
   * Takes up what another tab has done with the game, and says whether the table changed. A thorough look is for a tab
   * that is shown again.
   */
  catchUp({ thorough = false } = {}): boolean {
    const slot = this.#options.storage.inUse?.slot;
    const live = this.#game;
    if (!slot || !live) return false;
    const isSpare = !(this.#isWanted || live.begun || live.labels.kept);
    const saved = this.saver.replacementFor(live, { thorough, isSpare });
    if (!saved) {
      if (thorough && !this.paused) this.saver.takeUpClock(live);
      return false;
    }
    const game = Game.fromSave(slot.games.open(saved));
    const opening = { resumed: true, caughtUp: true, paused: this.pausedByPlayer };
    if (game) this.start(saved.status === 'abandoned' ? game.restarted() : game, opening);
    return game !== undefined;
  }

  /** Says whether the same deal is still on the table, since an action that was meant for it fits no other. */
  #catchUpToAct(): boolean {
    const before = this.#game;
    return !before || !this.catchUp() || isSameDeal(before.origin, (this.#game as Game).origin);
  }

  start(game: Game, opening: Opening, { saves = false } = {}): void {
    // Only the player ends a pause in the attempt that they paused.
    const paused = opening.paused || (this.pausedByPlayer && game.id === this.#game?.id);
    this.#game = game;
    this.#opening = { ...opening };
    this.#steps = [];
    this.#isWanted = !opening.byHost || !!opening.isReturn;
    this.#rests[paused && !game.won ? 'add' : 'delete']('playerPause');
    this.#runClock();
    const { assisted } = game;
    for (const listener of this.#arrivalListeners) listener(game);
    if (opening.wasUnsaved) {
      this.#count(game);
      this.saver.save(game, { moved: true });
    } else if (saves || game.assisted !== assisted) {
      this.saver.save(game);
    }
    this.#queue(game, 'spider-start', { resumed: opening.resumed });
    if (!opening.resumed || opening.isAhead) this.#queueChange(game);
    this.#announce(game, { kind: 'start', ...opening });
  }

  play(action: Action): PlayResult {
    return this.playAll([readAction(action) ?? action]);
  }

  /** Plays an action of Show me. If it wins the game, that win is not the player's. */
  playShown(action: Action): PlayResult {
    return this.#catchUpToAct() ? this.#play([action], { isShown: true }) : { ok: false, reason: 'bad-action' };
  }

  /**
   * Plays actions as one change, so they are saved together and no listener can come between them. `joins` says of each
   * whether it goes on with the route of the one before.
   */
  playAll(actions: readonly Action[], joins?: (at: number) => boolean): PlayResult {
    return this.#catchUpToAct() ? this.#play(actions, { joins }) : { ok: false, reason: 'bad-action' };
  }

  /** Tells of an action that was not played. One that is explained has a message of its own. */
  refuse(action: Action, reason: Refusal, { isExplained = false } = {}): PlayResult {
    if (this.#game) {
      this.#queue(this.#game, 'spider-refuse', { action, reason });
      this.#announce(this.#game, { kind: 'refuse', reason, isExplained });
    }
    return { ok: false, reason };
  }

  redo(count = 1): boolean {
    if (!this.#catchUpToAct()) return false;
    return this.#play(this.#game?.undone.slice(0, count) ?? [], { redo: true }).ok;
  }

  undo(count = 1): boolean {
    if (!this.#catchUpToAct()) return false;
    const game = this.#game;
    if (!game?.canUndo || count > game.moves) return false;
    for (let left = count; left > 0; left--) {
      const runsBefore = game.position.runs.length;
      const action = copyAction(game.undo());
      this.#queue(game, 'spider-undo', { action, runs: runsBefore - game.position.runs.length });
    }
    this.#steps = [];
    this.saver.save(game, { moved: true });
    this.#queueChange(game);
    this.#announce(game, { kind: 'undo', action: game.undone[0], count });
    return true;
  }

  /** Undoes the moves made since the last deal or, straight after a deal, that deal. */
  undoToLastDeal(): void {
    const game = this.#game;
    // A listener may put another game on the table.
    while (this.#game === game && this.undo()) {
      if (game?.nextRedo === 'deal' || game?.lastAction === 'deal') return;
    }
  }

  /** Changes the record but not the table, as a hint or a verdict does. */
  amend(change: Partial<Pick<Game, 'hints' | 'assisted'>>): void {
    const id = this.#game?.id;
    const hasMoved = this.catchUp();
    const game = this.#game;
    // A verdict that arrives as another tab's progress is taken up still marks the game that it was given on.
    if (!game || (hasMoved && !(change.assisted && game.id === id && !game.won))) return;
    Object.assign(game, hasMoved ? { assisted: true } : change);
    this.saver.save(game);
    this.#queueChange(game);
    this.#announce(game, { kind: 'amend' });
  }

  /** Counts a game as given up. Its event fires with the next. */
  abandon(game: Game): void {
    this.#note(game, 'abandoned');
    this.saver.saveAsGivenUp(game);
    this.#queue(game, 'spider-abandon', { record: game.record });
  }

  /** Gives up a game that is not on the table. */
  abandonSaved(game: Game): void {
    this.abandon(game);
    this.#events.fire();
  }

  /** Tells the page that the player has been told that no useful move is left. */
  announceStuck(): void {
    if (this.#game) this.#queue(this.#game, 'spider-stuck', {});
    this.#events.fire();
  }

  /** Lets the page cancel or change what is about to happen. It gives the `detail` as listeners left it, unless cancelled. */
  ask<Extras extends object>(name: Question, extras: Extras): Extras | undefined {
    if (!this.#game) return extras;
    const detail = { ...extras, state: this.#stateOf(this.#game) };
    return this.#events.ask(name, detail) ? detail : undefined;
  }

  #play(actions: readonly Action[], { redo = false, isShown = false, joins }: Manner): PlayResult {
    const game = this.#game;
    if (!game || !actions.length) return { ok: false, reason: 'bad-action' };
    const steps: Step[] = [];
    let count = 0;
    for (const action of actions) {
      const played = game.play(action, redo, joins?.(count));
      if (!played.ok && !count) return this.refuse(action, played.reason);
      if (!played.ok) break;
      count++;
      steps.push(...played.steps);
      this.#runClock();
      this.#queue(game, 'spider-move', { action: copyAction(action), redo });
      for (const { kind, column, cards } of played.steps) {
        if (kind === 'lifted') this.#queue(game, 'spider-run', { suit: cards[0].suit, column });
      }
    }

    this.#steps = steps;
    game.isShown = isShown && game.won;
    // Where room is short, the win has the first claim on it.
    const counted = this.#count(game);
    this.saver.save(game, { moved: true });
    if (game.won) this.#queue(game, 'spider-win', { record: game.record });
    if (game.status === 'lost') this.#queue(game, 'spider-lose', {});
    this.#queueChange(game);
    this.#announce(game, { kind: 'play', action: actions[count - 1], count, steps, counted });
    return { ok: true };
  }

  #stateOf(game: Game): GameState {
    return { ...game.state, paused: this.paused };
  }

  #runClock(): void {
    this.#game?.clock.run(!this.#rests.size && this.#game.underWay);
  }

  /** Notes the game in the statistics, and says whether it is a new win there that may be ranked. */
  #count(game: Game): boolean {
    if (game.won && !game.assisted) return this.#note(game, 'won', this.#options.rankedName());
    this.#note(game, !game.won ? 'open' : game.isShown ? 'assisted' : 'won');
    return false;
  }

  #note(game: Game, outcome: Outcome, name?: string): boolean {
    const result = game.toResult(outcome, { name, today: this.#options.today() });
    return result !== undefined && this.#options.storage.profile.results.note(result);
  }

  #queue<Name extends GameEventName>(game: Game, name: Name, extras: GameEventExtras[Name]): void {
    this.#events.add(name, { ...extras, state: this.#stateOf(game) });
  }

  #queueChange(game: Game): void {
    const readRecord = game.lazyRecord();
    this.#events.add('spider-change', {
      get record(): GameRecord {
        return readRecord();
      },
      state: this.#stateOf(game),
    });
  }

  #announce(game: Game, change: Change): void {
    const { first, any, last } = this.#listeners;
    for (const listener of [...first, ...any, ...last]) listener(change, game);
    this.#events.fire();
  }
}
