import type { ReactiveControllerHost } from 'lit';
import { readOverrides } from './overrides.js';
import type { Strings } from './strings.js';
import { makeTranslator, type Translator } from './translator.js';

/** Keeps a translator for the page's language, the languages loaded and the host's overrides. */
export class LanguageController {
  readonly #host: ReactiveControllerHost;
  #pageLanguage = 'en';
  #overrides: Partial<Strings> = {};
  #knowsAllKeys = false;
  #translator?: Translator;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get t(): Translator {
    this.#translator ??= makeTranslator(this.#pageLanguage, this.#overrides);
    return this.#translator;
  }

  get overrides(): Partial<Strings> {
    return this.#overrides;
  }

  /** Takes whatever the host gave to `strings`. */
  override(given: unknown): void {
    this.#overrides = readOverrides(given, { knowsAllKeys: this.#knowsAllKeys });
    this.#refresh();
  }

  /** A mistyped key can't be told from a feature's until every feature has brought its text. */
  noteAllKeysKnown(): void {
    this.#knowsAllKeys = true;
    this.#overrides = readOverrides(this.#overrides, { knowsAllKeys: true });
  }

  follow(pageLanguage: string): void {
    this.#pageLanguage = pageLanguage;
    this.#refresh();
  }

  #refresh(): void {
    this.#translator = undefined;
    this.#host.requestUpdate();
  }
}
