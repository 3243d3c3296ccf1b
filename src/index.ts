// The game with every feature in it.
import { defineGame } from './core/element/solitaire.js';
import { missingLanguages } from './core/loading/missing-languages.js';
import * as features from './features/index.js';
import * as rows from './features/rows.js';

export { SpiderSolitaire } from './core/element/solitaire.js';
export type * from './public-types.js';

defineGame({ rows, features, languages: missingLanguages });
