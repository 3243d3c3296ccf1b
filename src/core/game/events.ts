import type { Action, GameRecord, Refusal, Suit } from '../../engine/types.js';
import type { GameState } from './game.js';

/** What the player can ask for by a button or a key, and a page by `command()`. */
export const COMMAND_NAMES = [
  'new',
  'deals',
  'restart',
  'undo',
  'redo',
  'hint',
  'solver',
  'review',
  'stats',
  'settings',
  'share',
  'help',
  'pause',
] as const;
export type CommandName = (typeof COMMAND_NAMES)[number];

/** What each event's `detail` holds besides `state`. */
export interface EventExtras {
  'spider-start': { resumed: boolean };
  'spider-move': { action: Action; redo: boolean };
  'spider-run': { suit: Suit; column: number };
  'spider-win': { record: GameRecord };
  'spider-lose': object;
  'spider-undo': { action: Action; runs: number };
  'spider-refuse': { action: Action; reason: Refusal };
  'spider-change': { record: GameRecord };
  'spider-abandon': { record: GameRecord };
  'spider-stuck': object;
  'spider-command': { command: CommandName };
  'spider-share': { text: string; url: string };
}

export type SpiderEventName = keyof EventExtras;
export type SpiderEventDetail<Name extends SpiderEventName> = EventExtras[Name] & { state: GameState };
export type SpiderEventMap = { [Name in SpiderEventName]: CustomEvent<SpiderEventDetail<Name>> };

/** Fires events in order, even when a listener causes more of them. */
export class EventQueue {
  readonly #target: EventTarget;
  readonly #due: Event[] = [];
  #firing = false;

  constructor(target: EventTarget) {
    this.#target = target;
  }

  add<Name extends SpiderEventName>(name: Name, detail: SpiderEventDetail<Name>): void {
    this.#due.push(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  /** Fires an event at once, and says whether no listener cancelled it. */
  ask<Name extends SpiderEventName>(name: Name, detail: SpiderEventDetail<Name>): boolean {
    return this.#target.dispatchEvent(
      new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable: true }),
    );
  }

  fire(): void {
    if (this.#firing) return;
    this.#firing = true;
    // The loop also reaches the events that listeners add while it runs.
    for (const event of this.#due) this.#target.dispatchEvent(event);
    this.#due.length = 0;
    this.#firing = false;
  }
}
