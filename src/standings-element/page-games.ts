import { whileConnected, type HostElement } from '../core/page/connection.js';

const TAG = 'spider-solitaire';

/** Gives a function that lists the games on the host's page. The host renders again when one may have come or changed. */
export function watchGames(host: HostElement): () => Element[] {
  /** A game in another shadow root can't be searched for, and is known only once it has dealt. */
  let dealt: Element[] = [];
  whileConnected(host, (signal) => {
    const page = host.ownerDocument;
    const onStart = (event: Event): void => {
      const [game] = event.composedPath() as Element[];
      dealt = [...dealt.filter((other) => other.isConnected && other !== game), game];
      host.requestUpdate();
    };
    page.addEventListener('spider-start', onStart, { signal, capture: true });
    page.addEventListener('DOMContentLoaded', () => host.requestUpdate(), { signal });
  });
  return () => [
    ...[host.getRootNode() as ParentNode, host.ownerDocument].flatMap((root) => [...root.querySelectorAll(TAG)]),
    ...dealt.filter((game) => game.isConnected),
  ];
}
