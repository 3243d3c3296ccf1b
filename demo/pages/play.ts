import { find, joinLeaderboard, loadLanguage } from '../parts/page.js';

/** Not `leaderboard`, `player` or `storage`: a link must not decide where a visitor's games go. */
const FROM_THE_ADDRESS = ['seed', 'suits', 'variant', 'theme', 'lang'];

const game = find('spider-solitaire');
const query = new URLSearchParams(location.search);

for (const name of FROM_THE_ADDRESS) {
  const value = query.get(name);
  if (value) game.setAttribute(name, value);
}
loadLanguage(game.lang);
joinLeaderboard(game);

// In a frame, the focus stays with the page around it.
game.autofocus = window === window.top;
