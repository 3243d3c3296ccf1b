import { LOCALE_ADDED, locales } from '../../src/core/i18n/locale-registry.js';
import { find, joinLeaderboard, languageOf } from '../parts/page.js';
import { followAddress, GAME_OPTIONS } from './address.js';
import { becomeApp, describeApp } from './app.js';
import { postEvents } from './events.js';

const game = find<HTMLElementTagNameMap['spider-solitaire']>('spider-solitaire');
const isFramed = window !== window.top;

function translatePage(): void {
  const language = languageOf(game.lang);
  const title = language && locales()[language]?.title;
  if (!language || typeof title !== 'string') return;
  document.documentElement.lang = language;
  document.title = title;
  find('h1').textContent = title;
  if (!isFramed) describeApp(options);
}

const options = followAddress(game, GAME_OPTIONS);
// No page around it has a language to match, so the game takes the player's own.
if (!isFramed) game.lang ||= languageOf(navigator.language) ?? 'en';
postEvents(game);
document.addEventListener(LOCALE_ADDED, translatePage);
joinLeaderboard(game);

// In a frame, the focus stays with the page around it.
game.autofocus = !isFramed;
if (!isFramed) becomeApp(game, options);
