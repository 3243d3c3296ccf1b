// Japanese, model-translated.
import { addLocale } from '../locale-registry.js';
import type { Strings } from '../strings.js';
import { coach } from '../texts/ja/coach.js';
import { deals } from '../texts/ja/deals.js';
import { guide } from '../texts/ja/guide.js';
import { results } from '../texts/ja/results.js';
import { storage } from '../texts/ja/storage.js';
import { table } from '../texts/ja/table.js';

const strings: Strings = { ...table, ...deals, ...storage, ...results, ...coach, ...guide };

addLocale('ja', strings);

export default strings;
