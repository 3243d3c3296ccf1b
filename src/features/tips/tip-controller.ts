import type { ReactiveController } from 'lit';
import { allows } from '../../core/chrome/commands/controls.js';
import type { Offer } from '../../core/chrome/message/message-controller.js';
import type { Core } from '../../core/element/core.js';
import type { Game } from '../../core/game/game.js';
import type { TableChange } from '../../core/game/session.js';
import { sequenceLength } from '../../engine/cards.js';
import type { Column } from '../../engine/types.js';
import { endsMixed, wantsDeal } from './moments.js';

/** A tip that comes in mid-game stays through this many changes to the table, so that a quick player can still read it. */
const TIP_MOVES = 2;

type Tip = 'goalTip' | 'mixedTip' | 'stockTip';

/** Gives a newcomer each tip once, when it applies and the game has nothing else to say. */
export class TipController implements ReactiveController {
  readonly #core: Core;
  #hasNoHistory = false;
  #madeMixedSequence = false;
  #movesLeft = 0;
  #wasWhole = false;
  /** A tip is spent by the first move after it showed. Until then it comes back after a dialog or another deal. */
  #unspent?: Tip;

  constructor(core: Core) {
    this.#core = core;
    core.session.onTableChange((change, game) => this.#follow(change, game));
  }

  hostUpdate(): void {
    const { host, session, messages, dialogs, table, drawn } = this.#core;
    const { game } = session;
    this.#wasWhole = drawn.isWhole();
    if (!game || game.won || messages.current || dialogs.current || !allows(host.controls, 'help')) {
      messages.aside = undefined;
      return;
    }
    const tip = messages.aside || session.paused || table.borrower || !drawn.isWhole() ? undefined : this.#due(game);
    // A tip in a game that is not rendered would be spent unseen.
    if (!tip || !host.offsetWidth) return;
    messages.aside = { text: [tip], isTip: true, offers: tip === 'goalTip' ? this.#lessonsOffer : undefined };
    this.#movesLeft = tip === 'goalTip' ? 1 : TIP_MOVES;
    this.#unspent = tip;
  }

  /** Cards that come late, as when a file was waited for, are first drawn in a render that no other follows. */
  hostUpdated(): void {
    if (!this.#wasWhole && this.#core.drawn.isWhole()) this.#core.host.requestUpdate();
  }

  /** Whether a change of suit keeps the column's sequence from moving together, which a setting may let it do. */
  #isSplit(column: Column): boolean {
    const movable = this.#core.table.guide?.movableLength(column) ?? 0;
    return endsMixed(column) && movable <= sequenceLength(column);
  }

  get #lessonsOffer(): Offer[] {
    const { commands } = this.#core;
    return commands.isOffered('learn') ? [{ label: ['learn'], isMain: true, take: () => commands.run('learn') }] : [];
  }

  /** The tip on mixed suits is about the last move, and so can't wait for another to go. */
  get #isMixedTipDue(): boolean {
    return this.#madeMixedSequence && !this.#core.profile.settings.mixedTip;
  }

  #due(game: Game): Tip | undefined {
    const { settings, results } = this.#core.profile;
    // Only a newcomer is ever given the first tip, so it marks who may get the others.
    if (!settings.goalTip) return this.#hasNoHistory ? 'goalTip' : undefined;
    if ((settings.mixedTip && settings.stockTip) || results.some(({ outcome }) => outcome === 'won')) return undefined;
    if (this.#isMixedTipDue) return 'mixedTip';
    return !settings.stockTip && game.begun && wantsDeal(game.position) ? 'stockTip' : undefined;
  }

  #follow(change: TableChange, { begun, position }: Game): void {
    const { profile, messages } = this.#core;
    const action = change.kind === 'play' ? change.action : undefined;
    if (change.kind === 'start') this.#hasNoHistory = !begun && !profile.results.length;
    else if (this.#unspent) profile.pick({ [this.#unspent]: true });
    this.#unspent = undefined;
    this.#madeMixedSequence = typeof action === 'object' && this.#isSplit(position.columns[action.to]);
    const isOver = change.kind === 'start' || action === 'deal' || this.#isMixedTipDue || --this.#movesLeft <= 0;
    if (isOver) messages.aside = undefined;
    // A player who has dealt has found the stock.
    if (action === 'deal' && profile.settings.goalTip && !profile.settings.stockTip) profile.pick({ stockTip: true });
  }
}
