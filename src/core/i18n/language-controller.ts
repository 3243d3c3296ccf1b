import { whileConnected, type HostElement } from '../page/connection.js';
import { LOCALE_ADDED } from './locale-registry.js';
import type { Strings } from './strings.js';
import { makeTranslator, type Translator } from './translator.js';

/** The element, then the host of each shadow root that it lies in. */
function withShadowHosts(element: Element): Element[] {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host ? [element, ...withShadowHosts(host)] : [element];
}

function nearestLanguage(element: Element): string {
  const marked = withShadowHosts(element).map((each) => each.closest('[lang]'));
  return marked.find(Boolean)?.getAttribute('lang') ?? 'en';
}

/** Keeps a translator for the nearest `lang`, the languages loaded and the host's overrides. */
export class LanguageController {
  readonly #host: HostElement;
  #overrides: Partial<Strings> = {};
  #translator?: Translator;

  constructor(host: HostElement) {
    this.#host = host;
    whileConnected(host, (signal) => {
      const observer = new MutationObserver(() => this.#refresh());
      for (const element of withShadowHosts(host)) {
        observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
      }
      signal.addEventListener('abort', () => observer.disconnect());
      // A language is added in the script's document, even after the element has moved to another.
      document.addEventListener(LOCALE_ADDED, () => this.#refresh(), { signal });
      this.#refresh();
    });
  }

  get t(): Translator {
    this.#translator ??= makeTranslator(nearestLanguage(this.#host), this.#overrides);
    return this.#translator;
  }

  get overrides(): Partial<Strings> {
    return this.#overrides;
  }

  override(strings: Partial<Strings>): void {
    this.#overrides = strings;
    this.#refresh();
  }

  #refresh(): void {
    this.#translator = undefined;
    this.#host.requestUpdate();
  }
}
