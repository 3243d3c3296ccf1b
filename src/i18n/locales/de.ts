// German, model-translated.
import { addLocale } from '../locale-registry.js';
import type { Strings } from '../strings.js';
import { coach } from '../texts/de/coach.js';
import { deals } from '../texts/de/deals.js';
import { guide } from '../texts/de/guide.js';
import { results } from '../texts/de/results.js';
import { storage } from '../texts/de/storage.js';
import { table } from '../texts/de/table.js';

const strings: Strings = { ...table, ...deals, ...storage, ...results, ...coach, ...guide };

addLocale('de', strings);

export default strings;
