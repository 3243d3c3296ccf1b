import { whileConnected, windowOf, type HostElement } from '../page/connection.js';
import type { Session } from './session.js';

/** Renders the host after each change to the game, and tells the session whether anyone can see it. */
export function connectSession(host: HostElement, session: Session): void {
  const setVisible = (visible: boolean): void => {
    session.setVisible(visible);
    host.requestUpdate();
  };
  session.onChange(() => host.requestUpdate());
  whileConnected(host, (signal) => {
    const view = windowOf(host);
    const followDocument = (): void => setVisible(!view.document.hidden);
    view.document.addEventListener('visibilitychange', followDocument, { signal });
    view.addEventListener('pageshow', followDocument, { signal });
    view.addEventListener('pagehide', () => setVisible(false), { signal });
    signal.addEventListener('abort', () => setVisible(false));
    followDocument();
  });
}
