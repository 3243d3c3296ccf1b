// Asks WordPress who is reading, and tells each game that uses the site's own leaderboard.

/** A token lasts an hour. */
const RENEW_MS = 20 * 60_000;

/** An address without its query, in which a game may name a board. */
function serverOf(address: string | null): string | undefined {
  if (!address || !URL.canParse(address, document.baseURI)) return undefined;
  const { origin, pathname } = new URL(address, document.baseURI);
  return origin + pathname;
}

async function signIn(): Promise<void> {
  const { address, leaderboard } = spiderSolitaireSignIn;
  // An author can name any leaderboard, and a stranger's must not get a reader's token.
  const games = [...document.querySelectorAll('spider-solitaire')].filter(
    (game) => serverOf(game.getAttribute('leaderboard')) === serverOf(leaderboard),
  );
  if (!games.length || document.hidden) return;
  const { token } = (await (await fetch(address, { method: 'POST' })).json()) as { token: string | null };
  for (const game of games) {
    if (token) game.setAttribute('player-token', token);
    else game.removeAttribute('player-token');
  }
}

/** A win waits for its token, so a request that fails can be left to the next. */
const renew = (): void => void signIn().catch(() => undefined);

renew();
setInterval(renew, RENEW_MS);
addEventListener('online', renew);
// The reader may have signed in or out in another tab.
document.addEventListener('visibilitychange', renew);

export {};
