import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { LanguageController } from '../../i18n/language-controller.js';
import type { Phrase } from '../../i18n/translator.js';

/** A host that plays many moves at once would otherwise keep a screen reader talking for minutes. */
const MAX_PHRASES = 4;

/** Gathers what is to be spoken into the text of the live region. */
export class Announcer implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #language: Pick<LanguageController, 't'>;
  #unspoken: (string | Phrase)[] = [];
  #text = '';

  constructor(host: ReactiveControllerHost, { language }: { language: Pick<LanguageController, 't'> }) {
    this.#host = host;
    this.#language = language;
    host.addController(this);
  }

  get text(): string {
    return this.#text;
  }

  say(phrase: string | Phrase): void {
    this.#unspoken.push(phrase);
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    if (!this.#unspoken.length) return;
    const { t } = this.#language;
    const latest = this.#unspoken.slice(-MAX_PHRASES);
    const text = latest.map((phrase) => (typeof phrase === 'string' ? phrase : t(...phrase))).join(' ');
    this.#unspoken = [];
    // A live region stays silent unless its text differs.
    this.#text = text === this.#text ? `${text}\u00a0` : text;
  }
}
