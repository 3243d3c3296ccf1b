import { gameText } from 'virtual:game-text';
import { locales, type Registry } from '../core/i18n/locale-registry.js';
import { addEnglish } from '../core/i18n/strings.js';
import { text as shareText } from '../shared/share/text.js';
import * as ownLocales from './locales/index.js';
import { text } from './text.js';

addEnglish({ ...shareText, ...text });

/**
 * The puzzle's languages, under whatever the page has added. They stay out of the page's registry, where a game would
 * take them for whole languages.
 */
export function puzzleLanguages(): Registry {
  const added = locales();
  const builtIn = Object.entries(ownLocales).map(([tag, own]) => [tag, { ...gameText[tag], ...own, ...added[tag] }]);
  return { ...added, ...Object.fromEntries(builtIn) };
}
