import { whileConnected, windowOf, type HostElement } from './connection.js';

/** Reports whether the host is rendered, which it is not under `display: none` or in a closed `<details>`. */
export function watchRendered(host: HostElement, report: (isRendered: boolean) => void): void {
  whileConnected(host, (signal) => {
    const { ResizeObserver, IntersectionObserver } = windowOf(host);
    const sizes = new ResizeObserver((entries) => report(!!entries.at(-1)?.contentRect.width));
    // Content that is skipped keeps its size. `checkVisibility` restyles the page, so it is asked only when in doubt.
    const places = new IntersectionObserver((entries) =>
      report(entries.at(-1)?.isIntersecting || host.checkVisibility()),
    );
    for (const observer of [sizes, places]) {
      observer.observe(host);
      signal.addEventListener('abort', () => observer.disconnect());
    }
  });
}
