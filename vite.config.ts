import { readdirSync } from 'node:fs';
import { defineConfig, type UserConfig } from 'vite';
import { minifyTemplates } from './scripts/build-minify.js';

export const LANGUAGES = readdirSync(new URL('src/locales', import.meta.url)).map((file) => file.replace('.ts', ''));

const shared: UserConfig = {
  root: import.meta.dirname,
  publicDir: false,
  logLevel: 'warn',
  plugins: [minifyTemplates()],
};

/** One ASCII file with no imports and no globals, which runs as a classic script or as a module. */
export const scriptConfig = (entry: string, fileName: string, outDir: string): UserConfig => ({
  ...shared,
  build: {
    outDir,
    emptyOutDir: false,
    target: 'es2022',
    minify: false,
    lib: { entry, formats: ['iife'], name: 'unused', fileName: () => fileName },
  },
});

/** The package's entry points, with Lit left as a dependency. */
export const packageConfig = (outDir: string): UserConfig => ({
  ...shared,
  build: {
    outDir,
    emptyOutDir: false,
    target: 'es2022',
    minify: false,
    lib: {
      entry: [
        'src/index.ts',
        'src/engine/index.ts',
        'src/solver/index.ts',
        ...LANGUAGES.map((name) => `src/locales/${name}.ts`),
      ],
      formats: ['es'],
    },
    rolldownOptions: {
      external: /^(lit|@lit\/context)($|\/)/,
      output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: '[name].js' },
    },
  },
});

export default defineConfig(packageConfig('dist/lib'));
