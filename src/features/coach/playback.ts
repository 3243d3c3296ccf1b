import type { Offer } from '../../core/chrome/message/message-controller.js';
import type { Action } from '../../engine/types.js';

const STEP_MS = 800;
const FASTEST_PACE = 8;
/** A step lasts this many times as long as its animation may, so that each card lands before the next sets off. */
const STEP_PER_BEAT = 1.3;

export interface PlaybackOptions {
  pace?: number;
  /** Plays an action, and says whether it could. */
  play(action: Action): boolean;
  /** Whether the player can't see the table just now. */
  isHidden(): boolean;
  /** This is called after each step, and when the player uses a control. */
  onChange(): void;
}

/** Plays a line an action at a time, with the same controls in the live game and in the coach's panel. */
export class Playback {
  readonly #options: PlaybackOptions;
  #actions: Action[];
  #pace: number;
  #paused = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(actions: readonly Action[], options: PlaybackOptions) {
    this.#options = options;
    this.#actions = [...actions];
    this.#pace = options.pace ?? 1;
    this.#schedule();
  }

  /** The actions that are still to come. */
  get rest(): readonly Action[] {
    return this.#actions;
  }

  /** The longest that a move may take to animate, in milliseconds. */
  get longestBeat(): number {
    return this.#paused ? Infinity : STEP_MS / this.#pace / STEP_PER_BEAT;
  }

  get controls(): Offer[] {
    const togglePause = (): void => {
      this.#paused = !this.#paused;
      this.#carryOn();
    };
    const stepOnce = (): void => {
      this.#paused = true;
      this.#step();
    };
    const changePace = (): void => {
      this.#pace = this.#pace < FASTEST_PACE ? 2 * this.#pace : 1;
      this.#carryOn();
    };
    return [
      { label: [this.#paused ? 'play' : 'pause'], take: togglePause },
      { label: ['step'], take: stepOnce },
      { label: ['pace', { n: this.#pace }], take: changePace },
    ];
  }

  pause(): void {
    this.#paused = true;
    this.#schedule();
  }

  stop(): void {
    this.#actions = [];
    this.#schedule();
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    if (this.#paused || !this.#actions.length) return;
    this.#timer = setTimeout(() => (this.#options.isHidden() ? this.#schedule() : this.#step()), STEP_MS / this.#pace);
  }

  #step(): void {
    const action = this.#actions.shift();
    if (!action || !this.#options.play(action)) this.stop();
    this.#carryOn();
  }

  #carryOn(): void {
    this.#schedule();
    this.#options.onChange();
  }
}
