import { whileConnected, type Host } from './connected.js';
import { LOCALE_ADDED } from './locale-registry.js';
import type { Strings } from './strings.js';
import { makeTranslator, type Translator } from './translator.js';

/** The element, then the host of each shadow root that it lies in. */
function withHosts(element: Element): Element[] {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host ? [element, ...withHosts(host)] : [element];
}

/** Keeps a translator for the nearest `lang`, the languages loaded and the host's overrides. */
export class Language {
  readonly #host: Host;
  #overrides: Partial<Strings> = {};
  #translator?: Translator;

  constructor(host: Host) {
    this.#host = host;
    whileConnected(host, (listen) => {
      const refresh = (): void => this.override(this.#overrides);
      const observer = new MutationObserver(refresh);
      for (const element of withHosts(host)) {
        observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
      }
      listen(document, LOCALE_ADDED, refresh);
      refresh();
      return () => observer.disconnect();
    });
  }

  get t(): Translator {
    return (this.#translator ??= makeTranslator(this.#nearest ?? 'en', this.#overrides));
  }

  get #nearest(): string | null | undefined {
    const marked = withHosts(this.#host).map((element) => element.closest('[lang]'));
    return marked.find(Boolean)?.getAttribute('lang');
  }

  override(strings: Partial<Strings>): void {
    this.#overrides = strings;
    this.#translator = undefined;
    this.#host.requestUpdate();
  }
}
