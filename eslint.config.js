import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** What each folder of src/ may import: other folders whole, other folders' types, and Lit. */
const LAYERS = {
  engine: {},
  solver: { uses: ['engine'] },
  game: { uses: ['engine'] },
  view: { uses: ['engine'], types: ['game', 'solver'], lit: true },
  controllers: { uses: ['engine', 'solver', 'game', 'view'], lit: true },
  elements: { uses: ['engine', 'solver', 'game', 'view', 'controllers'], lit: true },
  locales: { uses: ['view'] },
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
    usesLit
      ? {
          regex: '^(?!\\.|lit(/|$)|@lit/context$|virtual:)',
          message: 'The only dependencies are lit and @lit/context.',
        }
      : { regex: '^(?!\\.|virtual:)', message: `${layer} uses no package, not even Lit.` },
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
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['{src,demo}/**/*.ts'], extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']] },
  Object.entries(LAYERS).map(oneWayImports),
  { files: ['*.js', 'scripts/**', 'test/node/**', 'test/support/**'], languageOptions: { globals: globals.node } },
  {
    files: ['test/browser/**', 'test/support/**'],
    languageOptions: { globals: { ...globals.browser, ...globals.mocha } },
  },
);
