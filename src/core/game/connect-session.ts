import { whileConnected, windowOf, type HostElement } from '../page/connection.js';
import type { Session } from './session.js';

/** A press or a key that was aimed at cards which have since moved in another tab must not land on the new ones. */
function catchUpBeforeInput(host: HostElement, session: Session, signal: AbortSignal): void {
  const options = { signal, capture: true };
  let isPressSpent = false;
  const onPress = (event: Event): void => {
    isPressSpent = session.catchUp();
    if (isPressSpent) event.stopPropagation();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!session.catchUp()) return;
    event.stopPropagation();
    // These two would click the button that has the focus.
    if (event.key === 'Enter' || event.key === ' ') event.preventDefault();
  };
  // A screen reader clicks with no press.
  const onClick = (event: MouseEvent): void => {
    if (event.detail ? isPressSpent : session.catchUp()) event.stopPropagation();
    isPressSpent = false;
  };
  host.addEventListener('pointerdown', onPress, options);
  host.addEventListener('keydown', onKey, options);
  host.addEventListener('click', onClick, options);
}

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
    const leave = (): void => {
      session.keepTable();
      setHidden(true);
    };
    view.document.addEventListener('visibilitychange', followDocument, { signal });
    view.addEventListener('pageshow', followDocument, { signal });
    view.addEventListener('pagehide', leave, { signal });
    catchUpBeforeInput(host, session, signal);
    signal.addEventListener('abort', () => setHidden(true));
    setHidden(view.document.hidden);
  });
}
