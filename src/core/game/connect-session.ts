import { whileConnected, windowOf, type HostElement } from '../page/connection.js';
import type { Session } from './session.js';

/** Renders the host after each change to the game, and tells the session when the page is hidden and shown. */
export function connectSession(host: HostElement, session: Session): void {
  const setHidden = (hidden: boolean): void => session.rest('hidden', hidden);
  session.onRest(() => host.requestUpdate());
  session.onChange(() => host.requestUpdate());
  whileConnected(host, (signal) => {
    const view = windowOf(host);
    const followDocument = (): void => {
      if (!view.document.hidden) session.catchUp({ thorough: true });
      setHidden(view.document.hidden);
    };
    // A press or a key that was aimed at cards which have since moved in another tab must not land on the new ones.
    const catchUpFirst = (event: Event): void => {
      if (session.catchUp()) event.stopPropagation();
    };
    view.document.addEventListener('visibilitychange', followDocument, { signal });
    view.addEventListener('pageshow', followDocument, { signal });
    view.addEventListener('pagehide', () => setHidden(true), { signal });
    for (const type of ['pointerdown', 'keydown']) host.addEventListener(type, catchUpFirst, { signal, capture: true });
    signal.addEventListener('abort', () => setHidden(true));
    setHidden(view.document.hidden);
  });
}
