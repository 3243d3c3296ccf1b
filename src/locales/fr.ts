// French, model-translated. The spaces before : ? ! and inside « » are no-break spaces.
import { addLocale } from '../core/i18n/locale-registry.js';
import type { Strings } from '../core/i18n/strings.js';
import { coach } from '../core/i18n/texts/fr/coach.js';
import { deals } from '../core/i18n/texts/fr/deals.js';
import { guide } from '../core/i18n/texts/fr/guide.js';
import { results } from '../core/i18n/texts/fr/results.js';
import { storage } from '../core/i18n/texts/fr/storage.js';
import { table } from '../core/i18n/texts/fr/table.js';

const strings: Strings = { ...table, ...deals, ...storage, ...results, ...coach, ...guide };

addLocale('fr', strings);

export default strings;
