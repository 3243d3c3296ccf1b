// Chinese in simplified characters, model-translated.
import { addLocale } from '../core/i18n/locale-registry.js';
import type { Strings } from '../core/i18n/strings.js';
import { coach } from '../core/i18n/texts/zh/coach.js';
import { deals } from '../core/i18n/texts/zh/deals.js';
import { guide } from '../core/i18n/texts/zh/guide.js';
import { results } from '../core/i18n/texts/zh/results.js';
import { storage } from '../core/i18n/texts/zh/storage.js';
import { table } from '../core/i18n/texts/zh/table.js';

const strings: Strings = { ...table, ...deals, ...storage, ...results, ...coach, ...guide };

addLocale('zh', strings);

export default strings;
