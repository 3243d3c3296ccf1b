import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { noImportCycle } from './scripts/no-import-cycle.js';

/** What each folder of src/ may import: other folders whole, other folders' types, and more of Lit than its types. */
const LAYERS = {
  engine: {},
  solver: { uses: ['engine'] },
  deals: { uses: ['engine'] },
  page: { uses: ['engine'], lit: true },
  i18n: { uses: ['engine', 'page'], types: ['deals'] },
  storage: { uses: ['engine', 'deals', 'page'] },
  game: { uses: ['engine', 'deals', 'page', 'storage'] },
  feedback: { uses: ['engine', 'i18n'], types: ['page', 'storage', 'game'] },
  leaderboard: { uses: ['engine', 'page'], types: ['i18n', 'storage', 'game'] },
  assist: { uses: ['engine', 'solver', 'deals', 'page', 'i18n'], types: ['game', 'feedback'] },
  board: { uses: ['engine', 'page'], types: ['game'], lit: true },
  components: {
    uses: [
      'engine',
      'solver',
      'deals',
      'page',
      'i18n',
      'storage',
      'game',
      'feedback',
      'leaderboard',
      'assist',
      'board',
    ],
    lit: true,
  },
};

function oneWayImports([layer, { uses = [], types = [], lit: usesLit }]) {
  const barred = Object.keys(LAYERS).filter((other) => other !== layer && !uses.includes(other));
  const patterns = [
    ...barred.map((other) => ({
      regex: `^(\\.\\./)+(src/)?${other}/`,
      allowTypeImports: types.includes(other),
      message: `${layer} may import ${types.includes(other) ? 'only types' : 'nothing'} from ${other}.`,
    })),
    { regex: '^(\\.\\./)+(index\\.js$|(bench|demo|scripts|test)/)', message: 'Imports point one way.' },
    { regex: '^(?!\\.|lit(/|$)|@lit/context$|virtual:)', message: 'The only dependencies are lit and @lit/context.' },
    ...(usesLit
      ? []
      : [{ regex: '^(lit(/|$)|@lit/)', allowTypeImports: true, message: `${layer} may import only types from Lit.` }]),
  ];
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  globalIgnores(['dist/', 'site/', '.cache/']),
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'always', { null: 'ignore' }], 'no-var': 'error', 'prefer-const': 'error' } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.strict],
    plugins: { local: { rules: { 'no-import-cycle': noImportCycle } } },
    rules: {
      'local/no-import-cycle': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['{src,demo}/**/*.ts'], extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']] },
  Object.entries(LAYERS).map(oneWayImports),
  {
    files: ['*.js', 'scripts/**', 'test/node/**', 'test/package/**', 'test/support/**'],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['test/browser/**', 'test/components/**', 'test/support/**'],
    languageOptions: { globals: { ...globals.browser, ...globals.mocha } },
  },
);
