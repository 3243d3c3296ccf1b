import type { ReactiveControllerHost } from 'lit';

export type HostElement = ReactiveControllerHost & HTMLElement;

/** The window that shows the element. It is not the script's own once the element has moved to another document. */
export const windowOf = (node: Node): Window & typeof globalThis => node.ownerDocument?.defaultView ?? window;

/** Runs `setUp` each time that the host is connected. The signal aborts when that connection ends. */
export function whileConnected(host: ReactiveControllerHost, setUp: (signal: AbortSignal) => void): void {
  let connection: AbortController | undefined;
  host.addController({
    hostConnected() {
      connection = new AbortController();
      setUp(connection.signal);
    },
    hostDisconnected: () => connection?.abort(),
  });
}

/** Runs `tearDown` when the host has left the page. It waits a microtask, so that a move within the page stops nothing. */
export function whenRemoved(host: HostElement, tearDown: () => void): void {
  host.addController({
    hostDisconnected() {
      queueMicrotask(() => {
        if (!host.isConnected) tearDown();
      });
    },
  });
}
