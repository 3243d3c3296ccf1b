import type { Action } from '../engine/types.js';
import type { App } from './app.js';
import type { Notice, Offer } from './notices.js';

const STEP_MS = 800;
const FASTEST = 8;

/** Plays a solution through the same path as a player's moves, until the player takes over. */
export class Playback {
  readonly #app: App;
  #actions: Action[] = [];
  #pace = 1;
  #paused = false;
  #ownChange = false;
  #timer?: ReturnType<typeof setTimeout>;
  #notice?: Notice;

  constructor(app: App) {
    this.#app = app;
  }

  /** The longest that a move may take to animate. */
  get beatLimit(): number {
    return this.#actions.length && !this.#paused ? STEP_MS / this.#pace / 1.3 : Infinity;
  }

  start(actions: Action[], pace: number): void {
    this.#actions = [...actions];
    this.#pace = pace;
    this.#paused = false;
    this.#carryOn(true);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#actions = [];
    this.#app.notices.withdraw(this.#notice);
  }

  tableChanged(): void {
    if (!this.#ownChange) this.stop();
    this.#ownChange = false;
  }

  #step(): void {
    const action = this.#actions.shift();
    this.#ownChange = true;
    if (action && this.#app.session.play(action).ok) this.#carryOn();
    else this.stop();
    this.#ownChange = false;
  }

  #carryOn(spoken = false): void {
    clearTimeout(this.#timer);
    const n = this.#actions.length;
    if (!n) return this.stop();
    if (!this.#paused) this.#timer = setTimeout(() => this.#step(), STEP_MS / this.#pace);
    const change = (paused: boolean, pace: number): void => {
      this.#paused = paused;
      this.#pace = pace;
      this.#carryOn();
    };
    const step = (): void => {
      this.#paused = true;
      this.#step();
    };
    const offers: Offer[] = [
      { say: [this.#paused ? 'play' : 'pause'], take: () => change(!this.#paused, this.#pace) },
      { say: ['step'], take: step },
      { say: ['pace', { n: this.#pace }], take: () => change(this.#paused, this.#pace < FASTEST ? 2 * this.#pace : 1) },
    ];
    this.#notice = this.#app.notices.show({ say: ['showing', { n }], offers, onClose: () => this.stop() }, spoken);
  }
}
