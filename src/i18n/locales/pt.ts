// Portuguese as written in Brazil, model-translated.
import { addLocale } from '../locale-registry.js';
import type { Strings } from '../strings.js';
import { coach } from '../texts/pt/coach.js';
import { deals } from '../texts/pt/deals.js';
import { guide } from '../texts/pt/guide.js';
import { results } from '../texts/pt/results.js';
import { storage } from '../texts/pt/storage.js';
import { table } from '../texts/pt/table.js';

const strings: Strings = { ...table, ...deals, ...storage, ...results, ...coach, ...guide };

addLocale('pt', strings);

export default strings;
