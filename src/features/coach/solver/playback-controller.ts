import type { ReactiveController } from 'lit';
import type { Action } from '../../../engine/types.js';
import type { Message, MessageController } from '../../../core/chrome/message/message-controller.js';
import type { Session } from '../../../core/game/session.js';
import type { Phrase } from '../../../core/i18n/translator.js';
import { whenRemoved, type HostElement } from '../../../core/page/connection.js';
import { Playback } from '../playback.js';

/** "Finish" plays this many times as fast as "Show me". */
const FINISH_PACE = 4;

export interface PlaybackControllerOptions {
  session: Session;
  messages: MessageController;
  /** Whether the player can't see the table just now. */
  isHidden(): boolean;
}

/** Plays a solution through the same path as a player's moves, until the player takes over. */
export class PlaybackController implements ReactiveController {
  readonly #options: PlaybackControllerOptions;
  #playback?: Playback;
  #isShowing = false;
  #awaitsOwnMove = false;
  #message?: Message;

  constructor(host: HostElement, options: PlaybackControllerOptions) {
    this.#options = options;
    options.session.onTableChange(({ kind }) => {
      if (!this.#awaitsOwnMove || kind !== 'play') this.stop();
      this.#awaitsOwnMove = false;
    });
    host.addController(this);
    whenRemoved(host, () => this.stop());
  }

  get isActive(): boolean {
    return !!this.#playback?.rest.length;
  }

  get longestBeat(): number {
    return this.#playback?.longestBeat ?? Infinity;
  }

  /** A win by Finish is the player's, since the solver then knows no more than they do. One by Show me is not. */
  start(actions: readonly Action[], kind: 'show' | 'finish' = 'show'): void {
    this.stop();
    this.#isShowing = kind === 'show';
    this.#playback = new Playback(actions, {
      pace: this.#isShowing ? 1 : FINISH_PACE,
      isHidden: this.#options.isHidden,
      play: (action) => this.#play(action),
      onChange: () => this.#showControls(),
    });
    this.#showControls({ spoken: true });
  }

  stop(): void {
    this.#playback?.stop();
    this.#playback = undefined;
    this.#options.messages.withdraw(this.#message);
  }

  /** Keeps the controls on show. They join a remark that takes their place, and come back after any other message. */
  hostUpdate(): void {
    const { current } = this.#options.messages;
    if (!this.isActive || (current && current === this.#message)) return;
    if (current) this.#playback?.pause();
    if (!current?.offers && !current?.pinned) this.#showControls({ remark: current?.text });
  }

  #play(action: Action): boolean {
    this.#awaitsOwnMove = true;
    const { session } = this.#options;
    const { ok } = this.#isShowing ? session.playShown(action) : session.play(action);
    this.#awaitsOwnMove = false;
    return ok;
  }

  #showControls({ remark, spoken = false }: { remark?: Phrase; spoken?: boolean } = {}): void {
    const playback = this.#playback;
    if (!playback?.rest.length) return this.stop();
    const text: Phrase = remark ?? [this.#isShowing ? 'showingWin' : 'showing', { n: playback.rest.length }];
    const message = { text, offers: playback.controls, onClose: () => this.stop() };
    this.#message = this.#options.messages.show(message, { spoken });
  }
}
