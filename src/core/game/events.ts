import type { Action, GameRecord, Refusal, Suit } from '../../engine/types.js';
import type { GameState } from './game.js';

/** What the `detail` of each event about the game holds besides `state`. */
export interface GameEventExtras {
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
}

export type GameEventName = keyof GameEventExtras;

/** The page hears of these beforehand, and may cancel them. */
export type Question = 'spider-command' | 'spider-share';

/** Fires events in order, even when a listener causes more of them. */
export class EventQueue {
  readonly #target: EventTarget;
  readonly #due: Event[] = [];
  #firing = false;

  constructor(target: EventTarget) {
    this.#target = target;
  }

  add<Name extends GameEventName>(name: Name, detail: GameEventExtras[Name] & { state: GameState }): void {
    this.#due.push(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  /** Fires an event at once, and says whether no listener cancelled it. */
  ask(name: Question, detail: { state: GameState }): boolean {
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
