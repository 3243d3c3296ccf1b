import type { CSSResult, ReactiveControllerHost } from 'lit';
import type { Announcer } from '../message/announcer.js';
import type { Session } from '../../game/session.js';
import type { StringKey } from '../../i18n/strings.js';
import type { Phrase, Translator } from '../../i18n/translator.js';

/** A dialog, as its feature makes it each time that it is opened. */
export interface Dialog {
  title: StringKey;
  /** This is called again whenever the game renders. */
  render(t: Translator): unknown;
  /** Styles that only this dialog needs. */
  styles?: readonly CSSResult[];
  /** It lets the celebration begin before it shows, and a click beside it does not close it. */
  celebrates?: boolean;
  onOpen?(): void;
  onClose?(): void;
}

/** The line at the foot of a dialog, which says what came of the last thing done in it. */
export interface Remark {
  text: Phrase;
  offer?: { label: Phrase; take(): void };
}

/** Something that the player has deleted, and can bring back until the page is closed. */
export interface Deletion {
  /** The title of the dialog that offers it. */
  dialog: StringKey;
  text: Phrase;
  undo(): void;
  /** Without this, it can always be undone. */
  canUndo?(): boolean;
}

const KEPT_DELETIONS = 30;

/** Keeps what is open over the table: one dialog, or the toolbar's menu. */
export class DialogController {
  readonly #host: ReactiveControllerHost;
  readonly #announcer: Announcer;
  readonly #session: Session;
  #current?: Dialog;
  #remark?: Remark;
  #menuOpen = false;
  #deletions: Deletion[] = [];

  constructor(host: ReactiveControllerHost, { session, announcer }: { session: Session; announcer: Announcer }) {
    this.#host = host;
    this.#announcer = announcer;
    this.#session = session;
    session.onTableChange(({ kind }) => {
      if (kind === 'start') this.close();
    }, 'first');
  }

  get current(): Dialog | undefined {
    return this.#current;
  }

  /** With nothing else to say, a dialog offers back the last thing that was deleted. */
  get remark(): Remark | undefined {
    const last = this.#deletions.findLast((each) => each.dialog === this.#current?.title && each.canUndo?.() !== false);
    return this.#remark ?? (last && { text: last.text, offer: { label: ['undo'], take: () => this.#undo(last) } });
  }

  get menuOpen(): boolean {
    return this.#menuOpen;
  }

  open(dialog: Dialog): void {
    this.close();
    this.#current = dialog;
    this.#session.rest('dialog', true);
    // An import that ends after its dialog was closed leaves a remark, which is not about this one.
    this.#remark = undefined;
    dialog.onOpen?.();
    this.#host.requestUpdate();
  }

  /** Closes the dialog or the menu, and says whether either was open. */
  close(): boolean {
    if (!this.#current && !this.#menuOpen) return false;
    this.#current?.onClose?.();
    this.#current = undefined;
    this.#remark = undefined;
    this.#menuOpen = false;
    this.#session.rest('dialog', false);
    this.#host.requestUpdate();
    return true;
  }

  setRemark(text: Phrase | undefined, offer?: Remark['offer']): void {
    this.#remark = text && { text, offer };
    if (text) this.#announcer.say(text);
    this.#host.requestUpdate();
  }

  offerUndo(deletion: Deletion): void {
    this.#deletions = [...this.#deletions, deletion].slice(-KEPT_DELETIONS);
    if (deletion.dialog === this.#current?.title) this.#announcer.say(deletion.text);
    this.#host.requestUpdate();
  }

  showMenu(open: boolean): void {
    if (open === this.#menuOpen) return;
    this.#menuOpen = open;
    this.#host.requestUpdate();
  }

  #undo(deletion: Deletion): void {
    this.#deletions = this.#deletions.filter((other) => other !== deletion);
    deletion.undo();
    this.#announcer.say(['broughtBack']);
    this.#host.requestUpdate();
  }
}
