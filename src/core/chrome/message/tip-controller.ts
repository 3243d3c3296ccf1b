import { html, type ReactiveController, type TemplateResult } from 'lit';
import type { Message, MessageController } from './message-controller.js';
import type { Game } from '../../game/game.js';
import type { Session, TableChange } from '../../game/session.js';
import type { Phrase, Translator } from '../../i18n/translator.js';
import type { Features } from '../../loading/features.js';
import type { HostElement } from '../../page/connection.js';
import { allows } from '../commands/controls.js';
import type { ProfileController } from '../../storage/profile/profile-controller.js';
import type { DialogController } from '../dialog/dialog-controller.js';

/** A tip that comes in mid-game stays through this many changes to the table, so that a quick player can still read it. */
const TIP_MOVES = 2;

export interface TipOptions {
  session: Session;
  profile: Pick<ProfileController, 'settings' | 'results' | 'pick'>;
  messages: Pick<MessageController, 'current'>;
  dialogs: Pick<DialogController, 'current'>;
  features: Pick<Features, 'get'>;
  /** Whether the player sees the live game and its text. */
  isInView(): boolean;
}

/** Gives a newcomer each tip once, when it applies and the game has nothing else to say. */
export class TipController implements ReactiveController {
  readonly #host: HostElement & { readonly controls: string };
  readonly #options: TipOptions;
  #hasNoHistory = false;
  #shown?: { message: Message; movesLeft: number };
  /** A tip is spent by the first move after it showed. Until then it comes back after a dialog or another deal. */
  #unspent?: string;

  constructor(host: HostElement & { readonly controls: string }, options: TipOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
    options.session.onTableChange((change, game) => this.#follow(change, game));
  }

  /** The tip to show while there is no message. */
  get current(): Message | undefined {
    return this.#shown?.message;
  }

  hostUpdate(): void {
    const { session, messages, dialogs, isInView } = this.#options;
    const { game } = session;
    if (!game || game.won || messages.current || dialogs.current || !allows(this.#host.controls, 'help')) {
      this.#shown = undefined;
      return;
    }
    const tip = this.#shown || session.paused || !isInView() ? undefined : this.#due;
    // A tip in a game that is not rendered would be spent unseen.
    if (!tip || !this.#host.offsetWidth) return;
    this.#shown = { message: { text: tip, isTip: true }, movesLeft: tip[0] === 'goalTip' ? 1 : TIP_MOVES };
    this.#unspent = tip[0];
  }

  /** A tip has a live region of its own, so that it follows what is said of the move and replaces none of it. */
  renderSpeech(t: Translator): TemplateResult {
    const text = this.current ? t(...this.current.text) : '';
    return html`<div class="speech" aria-live="polite" .textContent=${text}></div>`;
  }

  get #due(): Phrase | undefined {
    const { profile, features } = this.#options;
    // Only a newcomer is ever given the first tip, so it marks who may get the others.
    if (profile.settings.goalTip) return features.get('tips')?.due;
    return this.#hasNoHistory ? ['goalTip'] : undefined;
  }

  #follow(change: TableChange, { begun }: Game): void {
    const { profile } = this.#options;
    const action = change.kind === 'play' ? change.action : undefined;
    if (change.kind === 'start') this.#hasNoHistory = !begun && !profile.results.length;
    else if (this.#unspent) profile.pick({ [this.#unspent]: true });
    this.#unspent = undefined;
    if (this.#shown && (change.kind === 'start' || action === 'deal' || this.#tipIsOver())) this.#shown = undefined;
    // A player who has dealt has found the stock.
    if (action === 'deal' && profile.settings.goalTip && !profile.settings.stockTip) profile.pick({ stockTip: true });
  }

  /** Counts a move against the tip that shows, and says whether its time is up or the next one can't wait. */
  #tipIsOver(): boolean {
    if (this.#options.features.get('tips')?.isUrgent) return true;
    return this.#shown !== undefined && --this.#shown.movesLeft === 0;
  }
}
