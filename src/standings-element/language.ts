import { gameText } from 'virtual:game-text';
import { locales } from '../core/i18n/locale-registry.js';
import { addEnglish } from '../core/i18n/strings.js';
import { makeTranslator, type Translator } from '../core/i18n/translator.js';
import { text } from '../shared/leaderboard-client/text.js';

addEnglish(text);

/** The built-in text stays out of the page's registry, where a game would take it for a whole language. */
export const translatorFor = (pageLanguage: string): Translator =>
  makeTranslator(pageLanguage, {}, { ...gameText, ...locales() });
