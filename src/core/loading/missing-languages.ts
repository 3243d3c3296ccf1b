import { locales } from '../i18n/locale-registry.js';
import { warn } from '../page/warn.js';
import type { LanguageList } from './languages.js';

/** A language's script may come after the game's, and after the page has loaded. */
const GRACE_MS = 2000;

function warnIfStillMissing(language: string): void {
  const hasOwnWords = [...document.querySelectorAll('spider-solitaire')].some(
    (game) => Object.keys(Reflect.get(game, 'strings')).length,
  );
  if (hasOwnWords || Object.keys(locales()).some((tag) => tag.split('-')[0] === language)) return;
  warn(`lang: the game is in English, since the page has not loaded locales/${language}.js.`);
}

/** The one-file script fetches nothing. For a language that we have, it tells the page's author which file to add. */
export const missingLanguages: LanguageList = Object.fromEntries(
  ['de', 'es', 'fr', 'ja', 'pt', 'zh'].map((language) => [
    language,
    async () => {
      if (document.readyState !== 'complete') await new Promise((resolve) => addEventListener('load', resolve));
      setTimeout(warnIfStillMissing, GRACE_MS, language);
    },
  ]),
);
