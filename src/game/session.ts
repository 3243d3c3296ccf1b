import { readAction } from '../engine/rules.js';
import type { Action, GameRecord, Refusal, Step } from '../engine/types.js';
import { EventQueue, type EventExtras, type SpiderEventName } from './events.js';
import { copyAction, type Game } from './game.js';
import type { Profile } from './profile.js';
import type { SaveSlot } from './save-slot.js';

export type PlayResult = { ok: true } | { ok: false; reason: Refusal };

/** What just happened, for everything that shows, speaks or sounds it. `counted` marks a win new to the statistics. */
export type Change =
  | { kind: 'start'; resumed: boolean }
  | { kind: 'play'; action: Action; steps: readonly Step[]; counted: boolean }
  | { kind: 'undo'; action: Action }
  | { kind: 'refuse'; action: Action; reason: Refusal };

export interface SessionOwner {
  readonly profile: Profile;
  /** The name for a win on the local leaderboard, or undefined to keep it off. */
  readonly rankedName: string | undefined;
  changed(change: Change, game: Game): void;
}

/** The game on the table. Every change to it comes through here, and is saved, counted and announced, in that order. */
export class Session {
  game?: Game;
  #slot?: SaveSlot;
  readonly #owner: SessionOwner;
  readonly #events: EventQueue;
  #watched = false;

  constructor(target: EventTarget, owner: SessionOwner) {
    this.#owner = owner;
    this.#events = new EventQueue(target);
  }

  /** Whether anyone can see the game. The clock rests while nobody can. */
  watch(watched: boolean): void {
    this.#watched = watched;
    const { game } = this;
    const wasRunning = game?.clock.running;
    game?.clock.run(watched && game.underWay);
    if (game && wasRunning && !watched) this.#slot?.writeIfCurrent(game);
  }

  /** From now on saves go to this slot. The last one gets the clock as it stands. */
  moveTo(slot: SaveSlot): void {
    if (slot !== this.#slot && this.game?.clock.running) this.#slot?.writeIfCurrent(this.game);
    this.#slot = slot;
  }

  start(game: Game, resumed: boolean): void {
    this.game = game;
    this.watch(this.#watched);
    this.#queue(game, 'spider-start', { resumed });
    this.#announce(game, { kind: 'start', resumed }, !resumed);
  }

  play(wanted: Action, redo = false): PlayResult {
    const { game } = this;
    if (!game) return { ok: false, reason: 'bad-action' };
    const action = readAction(wanted) ?? wanted;
    const { begun } = game;
    const played = game.play(action, redo);
    if (!played.ok) {
      const { reason } = played;
      this.#queue(game, 'spider-refuse', { action, reason });
      this.#announce(game, { kind: 'refuse', action, reason }, false);
      return { ok: false, reason };
    }

    if (!begun) this.#slot?.begin(game);
    game.clock.run(this.#watched && !game.won);
    this.#slot?.write(game);
    const { steps } = played;
    const counted = this.#count(game);
    this.#queue(game, 'spider-move', { action: copyAction(action), redo });
    for (const { kind, column, cards } of steps) {
      if (kind === 'lifted') this.#queue(game, 'spider-run', { suit: cards[0].suit, column });
    }
    if (game.won) this.#queue(game, 'spider-win', { record: game.record });
    if (game.status === 'lost') this.#queue(game, 'spider-lose', {});
    this.#announce(game, { kind: 'play', action, steps, counted }, true);
    return { ok: true };
  }

  undo(): boolean {
    const { game } = this;
    if (!game?.canUndo) return false;
    const runsBefore = game.position.runs.length;
    const action = game.undo();
    this.#slot?.write(game);
    this.#queue(game, 'spider-undo', { action: copyAction(action), runs: runsBefore - game.position.runs.length });
    this.#announce(game, { kind: 'undo', action }, true);
    return true;
  }

  redo(): boolean {
    const action = this.game?.nextRedo;
    return !!action && this.play(action, true).ok;
  }

  /** Changes the record but not the table, as a hint or a verdict does. */
  amend(game: Game, change: Partial<Pick<Game, 'hints' | 'assisted'>>): void {
    Object.assign(game, change);
    this.#slot?.writeIfCurrent(game);
    this.#queueChange(game);
    this.#events.fire();
  }

  #count(game: Game): boolean {
    const { profile, rankedName } = this.#owner;
    if (game.won && !game.assisted) return profile.ledger.note(game, 'won', rankedName);
    profile.ledger.note(game, game.won ? 'assisted' : 'open');
    return false;
  }

  #queue<Name extends SpiderEventName>(game: Game, name: Name, extras: EventExtras[Name]): void {
    this.#events.add(name, { ...extras, state: game.state });
  }

  #queueChange(game: Game): void {
    const snapshot = game.snapshot();
    this.#events.add('spider-change', {
      get record(): GameRecord {
        return snapshot();
      },
      state: game.state,
    });
  }

  #announce(game: Game, change: Change, recordChanged: boolean): void {
    if (recordChanged) this.#queueChange(game);
    this.#owner.changed(change, game);
    this.#events.fire();
  }
}
