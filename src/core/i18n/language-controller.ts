import type { ReactiveControllerHost } from 'lit';
import { locales, type Registry } from './locale-registry.js';
import { readOverrides } from './overrides.js';
import type { Strings } from './strings.js';
import { makeTranslator, type Translator } from './translator.js';

type Host = ReactiveControllerHost & { readonly localName?: string };

/** Keeps a translator for the page's language, the languages loaded and the host's overrides. */
export class LanguageController {
  readonly #host: Host;
  readonly #languages: () => Registry;
  #pageLanguage = 'en';
  #overrides: Partial<Strings> = {};
  #translator?: Translator;

  constructor(host: Host, languages = locales) {
    this.#host = host;
    this.#languages = languages;
  }

  get t(): Translator {
    this.#translator ??= makeTranslator(this.#pageLanguage, this.#overrides, this.#languages());
    return this.#translator;
  }

  get overrides(): Partial<Strings> {
    return this.#overrides;
  }

  /** Takes whatever the host gave to `strings`. */
  override(given: unknown, runCheck?: (check: () => void) => void): void {
    this.#overrides = readOverrides(given, runCheck, this.#host.localName);
    this.#refresh();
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
