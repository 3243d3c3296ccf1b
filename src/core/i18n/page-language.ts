import { whileConnected, type HostElement } from '../page/connection.js';
import { LOCALE_ADDED } from './locale-registry.js';

/** The element, then the host of each shadow root that it lies in. */
function withShadowHosts(element: Element): Element[] {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host ? [element, ...withShadowHosts(host)] : [element];
}

function nearestLanguage(element: Element): string {
  const marked = withShadowHosts(element).map((each) => each.closest('[lang]'));
  return marked.find(Boolean)?.getAttribute('lang') ?? 'en';
}

/** Reports the nearest `lang` at each connection, whenever it may have changed, and when a language is added. */
export function watchPageLanguage(host: HostElement, report: (pageLanguage: string) => void): void {
  const refresh = (): void => report(nearestLanguage(host));
  whileConnected(host, (signal) => {
    const observer = new MutationObserver(refresh);
    for (const element of withShadowHosts(host)) {
      observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    signal.addEventListener('abort', () => observer.disconnect());
    // A language is added in the script's document, even after the element has moved to another.
    document.addEventListener(LOCALE_ADDED, refresh, { signal });
    refresh();
  });
}
