// Portuguese as written in Brazil, model-translated.
import { addLocale } from '../core/i18n/locale-registry.js';
import type { Strings } from '../core/i18n/strings.js';
import { coach } from '../core/i18n/texts/pt/coach.js';
import { deals } from '../core/i18n/texts/pt/deals.js';
import { guide } from '../core/i18n/texts/pt/guide.js';
import { results } from '../core/i18n/texts/pt/results.js';
import { storage } from '../core/i18n/texts/pt/storage.js';
import { table } from '../core/i18n/texts/pt/table.js';

const strings: Strings = { ...table, ...deals, ...storage, ...results, ...coach, ...guide };

addLocale('pt', strings);

export default strings;
