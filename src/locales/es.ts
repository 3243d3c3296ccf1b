// Spanish, model-translated.
import { addLocale } from '../core/i18n/locale-registry.js';
import type { Strings } from '../core/i18n/strings.js';
import { coach } from '../core/i18n/texts/es/coach.js';
import { deals } from '../core/i18n/texts/es/deals.js';
import { guide } from '../core/i18n/texts/es/guide.js';
import { results } from '../core/i18n/texts/es/results.js';
import { storage } from '../core/i18n/texts/es/storage.js';
import { table } from '../core/i18n/texts/es/table.js';

const strings: Strings = { ...table, ...deals, ...storage, ...results, ...coach, ...guide };

addLocale('es', strings);

export default strings;
