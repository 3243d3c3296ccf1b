import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import type { LanguageController } from '../../i18n/language-controller.js';
import type { Phrase } from '../../i18n/translator.js';

/** A host that plays many moves at once would otherwise keep a screen reader talking for minutes. */
const MAX_PHRASES = 4;
const KEPT_LINES = 3;

/**
 * Adds what is to be spoken to the live region, a line at each render. A browser passes changes on only now and then, so
 * a line that was overwritten by the next might never be heard.
 */
export class Announcer implements ReactiveController {
  /** While there is no region, the words wait. */
  readonly region = createRef<HTMLElement>();
  readonly #host: ReactiveControllerHost;
  readonly #language: Pick<LanguageController, 't'>;
  #unspoken: (string | Phrase)[] = [];

  constructor(host: ReactiveControllerHost, { language }: { language: Pick<LanguageController, 't'> }) {
    this.#host = host;
    this.#language = language;
    host.addController(this);
  }

  say(phrase: string | Phrase): void {
    this.#unspoken = [...this.#unspoken, phrase].slice(-MAX_PHRASES);
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const region = this.region.value;
    if (!region || !this.#unspoken.length) return;
    const { t } = this.#language;
    const line = document.createElement('p');
    line.textContent = this.#unspoken.map((phrase) => (typeof phrase === 'string' ? phrase : t(...phrase))).join(' ');
    this.#unspoken = [];
    region.append(line);
    if (region.children.length > KEPT_LINES) region.children[0].remove();
  }
}
