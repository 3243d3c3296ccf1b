import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  // The pages load the built files, as any host would: /spider-solitaire.js and /locales/de.js.
  publicDir: '../dist',
  cacheDir: '../node_modules/.vite',
  appType: 'mpa',
  clearScreen: false,
});
