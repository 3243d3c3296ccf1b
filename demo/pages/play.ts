import { LOCALE_ADDED, locales } from '../../src/core/i18n/locale-registry.js';
import { stylesInQuery } from '../parts/frame-styles.js';
import { find, joinLeaderboard, languageOf } from '../parts/page.js';
import { attributesInQuery, IN_AN_ADDRESS, keepInSharedLinks } from '../parts/play-address.js';

const game = find('spider-solitaire');

function translatePage(): void {
  const language = languageOf(game.lang);
  const title = language && locales()[language]?.title;
  if (!language || typeof title !== 'string') return;
  document.documentElement.lang = language;
  document.title = title;
  find('h1').textContent = title;
}

for (const [name, value] of attributesInQuery(location.search)) game.setAttribute(name, value);
for (const [property, value] of stylesInQuery(location.search)) document.body.style.setProperty(property, value);
keepInSharedLinks(IN_AN_ADDRESS);
document.addEventListener(LOCALE_ADDED, translatePage);
joinLeaderboard(game);

// In a frame, the focus stays with the page around it.
game.autofocus = window === window.top;
