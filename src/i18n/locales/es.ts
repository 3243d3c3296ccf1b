// Spanish, model-translated.
import { addLocale } from '../locale-registry.js';
import type { Strings } from '../strings.js';
import { coach } from '../texts/es/coach.js';
import { deals } from '../texts/es/deals.js';
import { guide } from '../texts/es/guide.js';
import { results } from '../texts/es/results.js';
import { storage } from '../texts/es/storage.js';
import { table } from '../texts/es/table.js';

const strings: Strings = { ...table, ...deals, ...storage, ...results, ...coach, ...guide };

addLocale('es', strings);

export default strings;
