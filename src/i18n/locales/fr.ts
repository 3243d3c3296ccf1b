// French, model-translated. The spaces before : ? ! and inside « » are no-break spaces.
import { addLocale } from '../locale-registry.js';
import type { Strings } from '../strings.js';
import { coach } from '../texts/fr/coach.js';
import { deals } from '../texts/fr/deals.js';
import { guide } from '../texts/fr/guide.js';
import { results } from '../texts/fr/results.js';
import { storage } from '../texts/fr/storage.js';
import { table } from '../texts/fr/table.js';

const strings: Strings = { ...table, ...deals, ...storage, ...results, ...coach, ...guide };

addLocale('fr', strings);

export default strings;
