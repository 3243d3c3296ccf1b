import { whileConnected, windowOf, type HostElement } from './connection.js';

/** Reports whether the host is rendered, which it is not under `display: none` or in a closed `<details>`. */
export function watchRendered(host: HostElement, report: (isRendered: boolean) => void): void {
  whileConnected(host, (signal) => {
    const { ResizeObserver, IntersectionObserver } = windowOf(host);
    const check = (): void => report(host.checkVisibility());
    // Content that is skipped keeps its size, and an element that is out of view never stops intersecting.
    for (const observer of [new ResizeObserver(check), new IntersectionObserver(check)]) {
      observer.observe(host);
      signal.addEventListener('abort', () => observer.disconnect());
    }
  });
}
