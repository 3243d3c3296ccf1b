import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { noImportCycle } from './build/no-import-cycle.js';
import { oneWayImports } from './build/one-way-imports.js';

const SOURCE = join(import.meta.dirname, 'src');

const LOW = ['engine', 'core/deals', 'core/page'];

/** What each folder of src/ may import: other folders whole, other folders' types, and more of Lit than its types. */
const LAYERS = {
  engine: {},
  solver: { uses: ['engine'] },
  'core/deals': { uses: ['engine'] },
  'core/page': { uses: ['engine'], lit: true },
  'core/i18n': { uses: ['engine', 'core/page'], types: ['core/deals'] },
  'core/storage': { uses: LOW, types: ['core/i18n'] },
  'core/game': { uses: [...LOW, 'core/storage'] },
  'core/ui': { uses: ['core/page', 'core/i18n'], lit: true },
  'core/table': { uses: ['engine', 'core/page', 'core/i18n', 'core/ui'], lit: true },
  'core/loading': { uses: [...LOW, 'core/i18n'], types: ['solver', 'core/table'] },
  'core/chrome': {
    uses: [...LOW, 'core/i18n', 'core/storage', 'core/game', 'core/ui', 'core/table', 'core/loading'],
    lit: true,
  },
  'core/element': { uses: ['engine', 'core'], types: ['solver'], lit: true },
  'puzzle-engine': { uses: ['engine', 'core/deals'] },
  'puzzle-element': { uses: ['engine', 'puzzle-engine', 'core', 'features/share'], lit: true },
  locales: { uses: ['core/i18n'] },
  'standings-element': { uses: ['engine', 'core', 'features/leaderboard'], lit: true },
  // A feature reaches another only through `core.features`, so that any of them can be fetched or deleted alone.
  ...Object.fromEntries(
    readdirSync(join(SOURCE, 'features'), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => [`features/${name}`, { uses: ['engine', 'solver', 'core'], lit: true }]),
  ),
};

function rulesOfLayer([layer, { uses = [], types = [], lit: usesLit }]) {
  const patterns = [
    { regex: '^(?!\\.|lit(/|$)|@lit/context$|virtual:)', message: 'The only dependencies are lit and @lit/context.' },
    ...(usesLit
      ? []
      : [{ regex: '^(lit(/|$)|@lit/)', allowTypeImports: true, message: `${layer} may import only types from Lit.` }]),
  ];
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'local/one-way-imports': ['error', { root: SOURCE, layer, uses, types }],
    },
  };
}

export default defineConfig(
  globalIgnores(['dist/', 'site/', 'release/', '.cache/']),
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'always', { null: 'ignore' }], 'no-var': 'error', 'prefer-const': 'error' } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.strict],
    plugins: { local: { rules: { 'no-import-cycle': noImportCycle, 'one-way-imports': oneWayImports } } },
    rules: {
      'local/no-import-cycle': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['{src,demo}/**/*.ts'], extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']] },
  Object.entries(LAYERS).map(rulesOfLayer),
  {
    files: ['*.js', 'build/**', 'test/node/**', 'test/package/**', 'test/support/**'],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['test/browser/**', 'test/components/**', 'test/support/**'],
    languageOptions: { globals: { ...globals.browser, ...globals.mocha } },
  },
);
