import { basename, dirname, join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { StringKey } from '../src/core/i18n/strings.js';
import de from '../src/locales/de.js';
import es from '../src/locales/es.js';
import fr from '../src/locales/fr.js';
import ja from '../src/locales/ja.js';
import pt from '../src/locales/pt.js';
import zh from '../src/locales/zh.js';
import { GAME_KEYS as puzzle } from '../src/puzzle-element/text.js';
import { GAME_KEYS as standings } from '../src/standings-element/keys.js';

const SPECIFIER = 'virtual:game-text';

/** No such file exists. The name gives the text its place in the package, beside the module that imports it. */
const TEXT_MODULE = 'game-text.js';

/** The keys that each element needs, by its folder. */
const KEYS: Record<string, StringKey[]> = { 'puzzle-element': puzzle, 'standings-element': standings };

function codeFor(folder: string): string {
  const picked = Object.entries({ de, es, fr, ja, pt, zh }).map(([language, strings]) => [
    language,
    Object.fromEntries(KEYS[folder].map((key) => [key, strings[key]])),
  ]);
  return `export const gameText = ${JSON.stringify(Object.fromEntries(picked))};`;
}

/** Provides the little of each of the game's languages that another element needs, so that nothing is translated twice. */
export const gameText = (): Plugin => ({
  name: 'game-text',
  resolveId: (specifier, importer = '') =>
    specifier === SPECIFIER ? normalizePath(join(dirname(importer), TEXT_MODULE)) : null,
  load: (id) => (basename(id) === TEXT_MODULE ? { code: codeFor(basename(dirname(id))), map: { mappings: '' } } : null),
});
