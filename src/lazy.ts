// The game that fetches each feature and language when it is needed.
import { defineGame } from './core/element/solitaire.js';

export { SpiderSolitaire } from './core/element/solitaire.js';
export type * from './public-types.js';

defineGame({
  features: {
    catalogue: () => import('./features/catalogue/index.js'),
    coach: () => import('./features/coach/index.js'),
    confirm: () => import('./features/confirm/index.js'),
    dealPicker: () => import('./features/deal-picker/index.js'),
    help: () => import('./features/help/index.js'),
    leaderboard: () => import('./features/leaderboard/index.js'),
    marks: () => import('./features/marks/index.js'),
    routes: () => import('./features/routes/index.js'),
    settings: () => import('./features/settings/index.js'),
    share: () => import('./features/share/index.js'),
    sound: () => import('./features/sound/index.js'),
    statistics: () => import('./features/statistics/index.js'),
    textChecks: () => import('./features/text-checks/index.js'),
    tips: () => import('./features/tips/index.js'),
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
