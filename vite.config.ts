import { readdirSync } from 'node:fs';
import { defineConfig } from 'vite';
import { minifyTemplates } from './scripts/build-minify.js';

export const LANGUAGES = readdirSync(new URL('src/locales', import.meta.url)).map((file) => file.replace('.ts', ''));

/** What the package shares with the one-file script, which scripts/build-script.ts makes. */
export const SHARED = defineConfig({
  root: import.meta.dirname,
  publicDir: false,
  logLevel: 'warn',
  plugins: [minifyTemplates()],
});

const LOCALES = LANGUAGES.map((language) => `locales/${language}`);
export const ENTRIES = ['index', 'engine/index', 'solver/index', 'jsx', 'jsx-vue', ...LOCALES].map(
  (entry) => `src/${entry}.ts`,
);

/** The package's entry points, a module for each source file, with Lit left as a dependency. */
export default defineConfig({
  ...SHARED,
  build: {
    outDir: 'dist/lib',
    target: 'es2022',
    minify: false,
    lib: { entry: ENTRIES, formats: ['es'] },
    rolldownOptions: {
      external: /^(lit|@lit\/context)($|\/)/,
      output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: '[name].js' },
    },
  },
});
