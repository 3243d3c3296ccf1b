import type { ReactiveController } from 'lit';
import type { Action } from '../../../engine/types.js';
import type { Message, MessageController, Offer } from '../../../core/chrome/message/message-controller.js';
import type { Session } from '../../../core/game/session.js';
import type { Phrase } from '../../../core/i18n/translator.js';
import { whenRemoved, type HostElement } from '../../../core/page/connection.js';

const STEP_MS = 800;
const FASTEST_PACE = 8;
/** A step lasts this many times as long as its animation may, so that each card lands before the next sets off. */
const STEP_PER_BEAT = 1.3;

export interface PlaybackOptions {
  session: Session;
  messages: MessageController;
  /** Whether the player can't see the table just now. */
  isHidden(): boolean;
}

/** Plays a solution through the same path as a player's moves, until the player takes over. */
export class PlaybackController implements ReactiveController {
  readonly #session: Session;
  readonly #messages: MessageController;
  readonly #isHidden: () => boolean;
  #actions: Action[] = [];
  #pace = 1;
  #paused = false;
  #waitsToBeSeen = false;
  #awaitsOwnMove = false;
  #timer?: ReturnType<typeof setTimeout>;
  #message?: Message;

  constructor(host: HostElement, { session, messages, isHidden }: PlaybackOptions) {
    this.#session = session;
    this.#messages = messages;
    this.#isHidden = isHidden;
    session.onTableChange(({ kind }) => {
      if (!this.#awaitsOwnMove || kind !== 'play') this.stop();
      this.#awaitsOwnMove = false;
    });
    host.addController(this);
    whenRemoved(host, () => this.stop());
  }

  get isActive(): boolean {
    return this.#actions.length > 0;
  }

  /** The longest that a move may take to animate, in milliseconds. */
  get longestBeat(): number {
    return this.isActive && !this.#paused ? STEP_MS / this.#pace / STEP_PER_BEAT : Infinity;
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

  /** Keeps the controls on show. They join a remark that takes their place, and come back after any other message. */
  hostUpdate(): void {
    if (!this.isActive) return;
    const { current } = this.#messages;
    if (current && current !== this.#message) {
      this.#paused = true;
      clearTimeout(this.#timer);
      if (!current.offers && !current.pinned) this.#showControls(current.text);
    } else if (!current || (this.#waitsToBeSeen && !this.#isHidden())) {
      this.#carryOn();
    }
  }

  #stepIfSeen(): void {
    this.#waitsToBeSeen = this.#isHidden();
    if (!this.#waitsToBeSeen) this.#step();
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
    this.#waitsToBeSeen = false;
    if (!this.isActive) return this.stop();
    if (!this.#paused) this.#timer = setTimeout(() => this.#stepIfSeen(), STEP_MS / this.#pace);
    this.#showControls(['showing', { n: this.#actions.length }], spoken);
  }

  #showControls(text: Phrase, spoken = false): void {
    this.#message = this.#messages.show({ text, offers: this.#offers(), onClose: () => this.stop() }, { spoken });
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
