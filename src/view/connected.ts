import type { ReactiveController, ReactiveControllerHost } from 'lit';

export type Host = ReactiveControllerHost & HTMLElement;
type Events = GlobalEventHandlersEventMap & WindowEventMap & DocumentEventMap;
export type Listen = <Name extends string>(
  target: EventTarget,
  name: Name,
  listener: (event: Name extends keyof Events ? Events[Name] : Event) => void,
  capture?: boolean,
) => void;

export const listenUntil =
  (signal: AbortSignal): Listen =>
  (target, name, listener, capture) =>
    target.addEventListener(name, listener as EventListener, { signal, capture });

/** Runs `setUp` each time that the host is connected. What it listens to, and what it returns, end with the connection. */
export function whileConnected(
  host: ReactiveControllerHost,
  setUp: (listen: Listen) => (() => void) | undefined,
): void {
  let connection: AbortController | undefined;
  let tearDown: (() => void) | undefined;
  const controller: ReactiveController = {
    hostConnected() {
      connection = new AbortController();
      tearDown = setUp(listenUntil(connection.signal));
    },
    hostDisconnected() {
      connection?.abort();
      tearDown?.();
    },
  };
  host.addController(controller);
}
