import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import de from '../src/locales/de.js';
import es from '../src/locales/es.js';
import fr from '../src/locales/fr.js';
import ja from '../src/locales/ja.js';
import pt from '../src/locales/pt.js';
import zh from '../src/locales/zh.js';
import { GAME_KEYS } from '../src/puzzle/text.js';
import { ROOT } from './project.js';

const SPECIFIER = 'virtual:game-text';

/** No such file exists. The path gives the text its place in the package, beside the module that imports it. */
const TEXT_MODULE = normalizePath(join(ROOT, 'src/puzzle/game-text.js'));

const picked = Object.entries({ de, es, fr, ja, pt, zh }).map(([language, strings]) => [
  language,
  Object.fromEntries(GAME_KEYS.map((key) => [key, strings[key]])),
]);

/** Provides the little of each of the game's languages that the puzzle needs, so that nothing is translated twice. */
export const gameText = (): Plugin => ({
  name: 'game-text',
  resolveId: (specifier) => (specifier === SPECIFIER ? TEXT_MODULE : null),
  load: (id) =>
    id === TEXT_MODULE
      ? { code: `export const gameText = ${JSON.stringify(Object.fromEntries(picked))};`, map: { mappings: '' } }
      : null,
});
