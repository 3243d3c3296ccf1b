import { join } from 'node:path';
import { defineConfig } from 'vite';
import { partials, verbatimFiles } from './plugins.js';

const PAGES = ['index', 'playground', 'examples'];

export default defineConfig({
  root: import.meta.dirname,
  // Relative addresses, so that the built site works under any path.
  base: './',
  publicDir: false,
  cacheDir: '../node_modules/.vite',
  appType: 'mpa',
  clearScreen: false,
  envPrefix: 'SITE_',
  // Lit's development build would warn in every visitor's console under `npm start`.
  resolve: { conditions: ['module', 'browser', 'production'] },
  // The pages also load the built game by plain addresses, which the scan would take for missing packages.
  optimizeDeps: { entries: ['pages/*.ts'] },
  plugins: [partials(), verbatimFiles()],
  build: {
    outDir: '../site',
    emptyOutDir: true,
    target: 'es2022',
    modulePreload: { polyfill: false },
    rolldownOptions: { input: PAGES.map((page) => join(import.meta.dirname, `${page}.html`)) },
  },
});
