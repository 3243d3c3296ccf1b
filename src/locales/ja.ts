// Japanese, model-translated.
import { addLocale } from '../core/i18n/locale-registry.js';
import type { Strings } from '../core/i18n/strings.js';
import { coach } from '../core/i18n/texts/ja/coach.js';
import { deals } from '../core/i18n/texts/ja/deals.js';
import { guide } from '../core/i18n/texts/ja/guide.js';
import { results } from '../core/i18n/texts/ja/results.js';
import { storage } from '../core/i18n/texts/ja/storage.js';
import { table } from '../core/i18n/texts/ja/table.js';

const strings: Strings = { ...table, ...deals, ...storage, ...results, ...coach, ...guide };

addLocale('ja', strings);

export default strings;
