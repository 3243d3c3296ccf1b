// Chinese in simplified characters, model-translated.
import { addLocale } from '../locale-registry.js';
import type { Strings } from '../strings.js';
import { coach } from '../texts/zh/coach.js';
import { deals } from '../texts/zh/deals.js';
import { guide } from '../texts/zh/guide.js';
import { results } from '../texts/zh/results.js';
import { storage } from '../texts/zh/storage.js';
import { table } from '../texts/zh/table.js';

const strings: Strings = { ...table, ...deals, ...storage, ...results, ...coach, ...guide };

addLocale('zh', strings);

export default strings;
