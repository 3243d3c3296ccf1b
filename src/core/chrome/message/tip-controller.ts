import { html, type ReactiveController, type TemplateResult } from 'lit';
import { sequenceLength } from '../../../engine/cards.js';
import type { Card, Column, Position } from '../../../engine/types.js';
import type { Message, MessageController } from './message-controller.js';
import type { Game } from '../../game/game.js';
import type { Session, TableChange } from '../../game/session.js';
import type { Translator } from '../../i18n/translator.js';
import type { HostElement } from '../../page/connection.js';
import { allows } from '../commands/controls.js';
import type { ProfileController } from '../../storage/profile/profile-controller.js';
import type { Tip } from '../../storage/profile/settings.js';
import type { DialogController } from '../dialog/dialog-controller.js';

/** A tip that comes in mid-game stays through this many changes to the table, so that a quick player can still read it. */
const TIP_MOVES = 2;

/** The card under a column's movable sequence, if it lies face up, and the first card of that sequence. */
function jointOf(column: Column): { under?: Card; first?: Card } {
  const at = column.cards.length - sequenceLength(column);
  return { under: at > column.down ? column.cards[at - 1] : undefined, first: column.cards[at] };
}

/** Whether this column ends in a falling sequence that a change of suit breaks. */
function endsMixed(column: Column): boolean {
  const { under, first } = jointOf(column);
  return first !== undefined && under?.rank === first.rank + 1;
}

/** Whether a deal is allowed, and no sequence is left that could go from a wrong rank to a right one. */
function wantsDeal({ columns, stock }: Position): boolean {
  if (!stock.length || columns.some(({ cards }) => !cards.length)) return false;
  const ends = columns.map(({ cards }) => cards[cards.length - 1].rank);
  return columns.every((column) => endsMixed(column) || !ends.includes((jointOf(column).first?.rank ?? 0) + 1));
}

export interface TipOptions {
  session: Session;
  profile: Pick<ProfileController, 'settings' | 'results' | 'pick'>;
  messages: Pick<MessageController, 'current'>;
  dialogs: Pick<DialogController, 'current'>;
  /** Whether the player sees the live game and its text. */
  isInView(): boolean;
}

/** Gives a newcomer each tip once, when it applies and the game has nothing else to say. */
export class TipController implements ReactiveController {
  readonly #host: HostElement & { readonly controls: string };
  readonly #options: TipOptions;
  #hasNoHistory = false;
  #madeMixedSequence = false;
  #shown?: { message: Message; movesLeft: number };
  /** A tip is spent by the first move after it showed. Until then it comes back after a dialog or another deal. */
  #unspent?: Tip;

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
    const tip = this.#shown || session.paused || !isInView() ? undefined : this.#tipFor(game);
    // A tip in a game that is not rendered would be spent unseen.
    if (!tip || !this.#host.offsetWidth) return;
    this.#shown = { message: { text: [tip], isTip: true }, movesLeft: tip === 'goalTip' ? 1 : TIP_MOVES };
    this.#unspent = tip;
  }

  /** A tip has a live region of its own, so that it follows what is said of the move and replaces none of it. */
  renderSpeech(t: Translator): TemplateResult {
    const text = this.current ? t(...this.current.text) : '';
    return html`<div class="speech" aria-live="polite" .textContent=${text}></div>`;
  }

  #tipFor({ position, begun }: Game): Tip | undefined {
    const { settings, results } = this.#options.profile;
    // Only a newcomer is ever given the first tip, so it marks who may get the others.
    if (!settings.goalTip) return this.#hasNoHistory ? 'goalTip' : undefined;
    if ((settings.mixedTip && settings.stockTip) || results.some(({ outcome }) => outcome === 'won')) return undefined;
    if (!settings.mixedTip && this.#madeMixedSequence) return 'mixedTip';
    return !settings.stockTip && begun && wantsDeal(position) ? 'stockTip' : undefined;
  }

  #follow(change: TableChange, { position, begun }: Game): void {
    const { profile } = this.#options;
    const action = change.kind === 'play' ? change.action : undefined;
    if (change.kind === 'start') this.#hasNoHistory = !begun && !profile.results.length;
    else if (this.#unspent) profile.pick({ [this.#unspent]: true });
    this.#unspent = undefined;
    this.#madeMixedSequence = typeof action === 'object' && endsMixed(position.columns[action.to]);
    if (this.#shown && (change.kind === 'start' || action === 'deal' || this.#tipIsOver())) this.#shown = undefined;
    // A player who has dealt has found the stock.
    if (action === 'deal' && profile.settings.goalTip && !profile.settings.stockTip) profile.pick({ stockTip: true });
  }

  /** Counts a move against the tip that shows, and says whether its time is up or the next one can't wait. */
  #tipIsOver(): boolean {
    if (this.#madeMixedSequence && !this.#options.profile.settings.mixedTip) return true;
    return this.#shown !== undefined && --this.#shown.movesLeft === 0;
  }
}
