import type { Action } from '../engine/types.js';
import type { Message, MessageController, Offer } from '../feedback/message-controller.js';
import type { Session } from '../game/session.js';
import { whenRemoved, type HostElement } from '../page/connection.js';

const STEP_MS = 800;
const FASTEST_PACE = 8;
/** A step lasts this many times as long as its animation may, so that each card lands before the next sets off. */
const STEP_PER_BEAT = 1.3;

/** Plays a solution through the same path as a player's moves, until the player takes over. */
export class PlaybackController {
  readonly #session: Session;
  readonly #messages: MessageController;
  #actions: Action[] = [];
  #pace = 1;
  #paused = false;
  #awaitsOwnMove = false;
  #timer?: ReturnType<typeof setTimeout>;
  #message?: Message;

  constructor(host: HostElement, { session, messages }: { session: Session; messages: MessageController }) {
    this.#session = session;
    this.#messages = messages;
    session.onTableChange(() => {
      if (!this.#awaitsOwnMove) this.stop();
      this.#awaitsOwnMove = false;
    });
    whenRemoved(host, () => this.stop());
  }

  /** The longest that a move may take to animate, in milliseconds. */
  get longestBeat(): number {
    return this.#actions.length && !this.#paused ? STEP_MS / this.#pace / STEP_PER_BEAT : Infinity;
  }

  start(actions: Action[], pace = 1): void {
    this.#actions = [...actions];
    this.#pace = pace;
    this.#paused = false;
    this.#carryOn({ spoken: true });
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#actions = [];
    this.#messages.withdraw(this.#message);
  }

  #step(): void {
    const action = this.#actions.shift();
    this.#awaitsOwnMove = true;
    const played = action !== undefined && this.#session.play(action).ok;
    this.#awaitsOwnMove = false;
    if (played) this.#carryOn();
    else this.stop();
  }

  /** Sets the next step going, and shows the controls as they now stand. */
  #carryOn({ spoken } = { spoken: false }): void {
    clearTimeout(this.#timer);
    if (!this.#actions.length) return this.stop();
    if (!this.#paused) this.#timer = setTimeout(() => this.#step(), STEP_MS / this.#pace);
    this.#message = this.#messages.show(
      { text: ['showing', { n: this.#actions.length }], offers: this.#offers(), onClose: () => this.stop() },
      { spoken },
    );
  }

  #offers(): Offer[] {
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
}
