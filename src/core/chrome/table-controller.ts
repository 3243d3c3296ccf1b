import type { ReactiveControllerHost } from 'lit';
import type { Action } from '../../engine/types.js';
import type { PlayResult, Session } from '../game/session.js';
import type { Phrase } from '../i18n/translator.js';
import type { ShownTable, TableGuide } from '../table/shown-table.js';
import type { Message, MessageController } from './message/message-controller.js';

/** Whatever shows cards of its own on the table. The live game rests meanwhile, and is not touched. */
export interface Borrower {
  /** This is read at each render. */
  shown(): ShownTable;
  /** What stands beside the cards. */
  panel(): unknown;
  /** Whether its cards are of the live game, so that the toolbar's figures and commands still apply. */
  isLiveGame?: boolean;
  /** The player has moved or dealt. */
  onAction(action: Action): void;
  /** The cards that the player pressed can't move. Without this, a message says why. */
  onRefusal?(why: Phrase): void;
  /** The player has pressed a key for Undo. */
  onUndo?(): void;
  /** The table has gone back, whether by Escape, a change to the live game or another borrower. */
  onEnd?(): void;
}

/** Whatever points at the live game's cards, or moves them for the player. */
export interface Pointer {
  marks(): Pick<ShownTable, 'hint' | 'suggested' | 'longestBeat'>;
  /** The player has taken hold of a card. */
  onPickUp(): void;
}

/** Decides what the board shows, and where the player's moves go: to the live game, or to a borrower. */
export class TableController {
  pointer?: Pointer;
  /** This takes the live game's moves, in place of the plain rules. */
  guide?: TableGuide & { play(action: Action): PlayResult };
  readonly #host: ReactiveControllerHost;
  readonly #session: Session;
  readonly #messages: MessageController;
  #borrower?: Borrower;
  /** This message made way for a borrower, and comes back with the live game. */
  #setAside?: Message;
  /** What the board is told once the live game is back, so that it doesn't deal or celebrate that game again. */
  #return: Partial<Pick<ShownTable, 'opening' | 'steps'>> = {};

  constructor(host: ReactiveControllerHost, { session, messages }: { session: Session; messages: MessageController }) {
    this.#host = host;
    this.#session = session;
    this.#messages = messages;
    session.onTableChange(({ kind }) => {
      this.#setAside = undefined;
      this.takeBack();
      this.#return = kind === 'start' || !this.#return.opening ? {} : { opening: this.#return.opening };
    });
    host.addController({ hostUpdate: () => session.rest('lent', !!this.#borrower) });
  }

  get borrower(): Borrower | undefined {
    return this.#borrower;
  }

  get showsLiveGame(): boolean {
    return !this.#borrower || !!this.#borrower.isLiveGame;
  }

  get shown(): ShownTable {
    if (this.#borrower) return this.#borrower.shown();
    const { game, opening, steps } = this.#session;
    return { position: game?.position, opening, steps, readOnly: false, ...this.#return, ...this.pointer?.marks() };
  }

  /** Gives the function that hands the table back. */
  lend(borrower: Borrower): () => void {
    const message = this.#messages.current;
    this.#borrower?.onEnd?.();
    if (message && !message.pinned) {
      // A message that ends some work as it closes has nothing left to say.
      if (message.offers?.length && !message.onClose) this.#setAside = message;
      this.#messages.close();
    }
    this.#borrower = borrower;
    this.#host.requestUpdate();
    return () => void (this.#borrower === borrower && this.takeBack());
  }

  /** Shows the live game again, and says whether the table was lent. */
  takeBack(): boolean {
    const borrower = this.#borrower;
    if (!borrower) return false;
    this.#borrower = undefined;
    this.#return = { opening: { resumed: true }, steps: [] };
    borrower.onEnd?.();
    if (this.#setAside && !this.#messages.current) this.#messages.show(this.#setAside, { spoken: false });
    this.#setAside = undefined;
    this.#host.requestUpdate();
    return true;
  }

  /** Tells the player why the cards that they pressed stay where they are. */
  refuse(why: Phrase): void {
    if (this.#borrower?.onRefusal) this.#borrower.onRefusal(why);
    else this.#messages.show({ text: why });
  }

  /** Takes what the player has done on the board, and says whether it changed the live game. */
  play(action: Action): boolean {
    if (!this.#borrower) return (this.guide ?? this.#session).play(action).ok;
    this.#borrower.onAction(action);
    return false;
  }
}
