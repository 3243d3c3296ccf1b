// The game that fetches each feature and language when it is needed.
import { defineGame } from './core/element/solitaire.js';
import * as rows from './features/rows.js';
// What several features share is in the first file, since a file of its own could not be asked for again once it failed.
import 'lit/directives/live.js';
import './shared/dialog-parts/drop-down.js';
import './shared/dialog-parts/inputs.js';
import './shared/dialog-parts/sample-cards.js';
import './engine/verify.js';

export { SpiderSolitaire } from './core/element/solitaire.js';
export type * from './public-types.js';

defineGame({
  rows,
  features: {
    catalogue: () => import('./features/catalogue/index.js'),
    coach: () => import('./features/coach/index.js'),
    dealPicker: () => import('./features/deal-picker/index.js'),
    deck: () => import('./features/deck/index.js'),
    fullscreen: () => import('./features/fullscreen/index.js'),
    help: () => import('./features/help/index.js'),
    leaderboard: () => import('./features/leaderboard/index.js'),
    lessons: () => import('./features/lessons/index.js'),
    marks: () => import('./features/marks/index.js'),
    routes: () => import('./features/routes/index.js'),
    settings: () => import('./features/settings/index.js'),
    share: () => import('./features/share/index.js'),
    sound: () => import('./features/sound/index.js'),
    statistics: () => import('./features/statistics/index.js'),
    win: () => import('./features/win/index.js'),
  },
  languages: {
    de: () => import('./locales/de.js'),
    es: () => import('./locales/es.js'),
    fr: () => import('./locales/fr.js'),
    ja: () => import('./locales/ja.js'),
    pt: () => import('./locales/pt.js'),
    zh: () => import('./locales/zh.js'),
  },
});
