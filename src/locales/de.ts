// German, model-translated.
import { addLocale } from '../core/i18n/locale-registry.js';
import type { Strings } from '../core/i18n/strings.js';
import { coach } from '../core/i18n/texts/de/coach.js';
import { deals } from '../core/i18n/texts/de/deals.js';
import { guide } from '../core/i18n/texts/de/guide.js';
import { results } from '../core/i18n/texts/de/results.js';
import { storage } from '../core/i18n/texts/de/storage.js';
import { table } from '../core/i18n/texts/de/table.js';

const strings: Strings = { ...table, ...deals, ...storage, ...results, ...coach, ...guide };

addLocale('de', strings);

export default strings;
