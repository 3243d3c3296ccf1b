import type { StorageProblem } from '../game/store.js';
import type { StringKey } from '../view/strings.js';
import type { Values } from '../view/translator.js';
import type { App } from './app.js';
import type { Control } from './host.js';

/** Translated when drawn, so that it follows a language that loads late. */
export type Phrase = [key: StringKey, values?: Values];

export interface Offer {
  say: Phrase;
  /** The control that the host must allow. */
  needs?: Control;
  take(): void;
}

export interface Notice {
  say: Phrase;
  offers?: Offer[];
  /** The longest that the work it reports can take. */
  progressMs?: number;
  /** Stays through moves, until it is withdrawn. */
  pinned?: boolean;
  /** Drawn at the top, because it is about cards at the bottom. */
  high?: boolean;
  /** Called when the player closes it. */
  onClose?(): void;
}

/** A warning about storage comes with a move, and must outlast the next few. */
const WARNING_MS = 8000;

/** The message on the table, and what the live region says. */
export class Notices {
  current?: Notice;
  speech = '';
  readonly #app: App;
  readonly #warned = new Set<StorageProblem>();
  /** Warnings that wait for the message to be free, so that none is replaced before it is drawn. */
  readonly #due: StorageProblem[] = [];
  #unspoken: (string | Phrase)[] = [];
  #keepUntil = 0;

  constructor(app: App) {
    this.#app = app;
    app.host.addController({
      hostUpdate: () => {
        this.#showWarning();
        this.#speak();
      },
    });
  }

  say(text: string | Phrase): void {
    this.#unspoken.push(text);
    this.#app.host.requestUpdate();
  }

  show(notice: Notice, spoken = true): Notice {
    this.current = notice;
    this.#keepUntil = 0;
    if (spoken) this.say(notice.say);
    this.#app.host.requestUpdate();
    return notice;
  }

  warn(problem: StorageProblem): void {
    if (this.#warned.has(problem)) return;
    this.#warned.add(problem);
    this.#due.push(problem);
    this.#app.host.requestUpdate();
  }

  /** The table has changed, so what was said about it no longer holds. */
  expire(): void {
    if (!this.current?.pinned && performance.now() >= this.#keepUntil) this.withdraw(this.current);
  }

  withdraw(notice: Notice | undefined): void {
    if (!notice || notice !== this.current) return;
    this.current = undefined;
    this.#app.host.requestUpdate();
  }

  /** Closes it at the player's wish, and says whether there was one. */
  close(): boolean {
    const { current } = this;
    this.withdraw(current);
    current?.onClose?.();
    return !!current;
  }

  #showWarning(): void {
    const problem = !this.current && this.#due.shift();
    if (!problem) return;
    this.show({ say: [problem], offers: [] });
    this.#keepUntil = performance.now() + WARNING_MS;
  }

  #speak(): void {
    if (!this.#unspoken.length) return;
    // A host that plays many moves at once would otherwise keep a screen reader talking for minutes.
    const sentences = this.#unspoken.slice(-4).map((text) => (typeof text === 'string' ? text : this.#app.t(...text)));
    const text = sentences.join(' ');
    this.#unspoken = [];
    // A live region stays silent unless its text differs.
    this.speech = text === this.speech ? `${text}\u00a0` : text;
  }
}
