import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** Adds one-line declaration files, by path, to the output of one of the builds. */
export const typeAliases = (environment: string, files: Record<string, string>): Plugin => ({
  name: 'type-aliases',
  applyToEnvironment: ({ name }) => name === environment,
  generateBundle() {
    for (const [fileName, line] of Object.entries(files)) {
      this.emitFile({ type: 'asset', fileName, source: `${line}\n` });
    }
  },
});

/** Prints the gzipped size to the byte, as the test of the limit counts it. Vite's own report rounds it. */
export const printSize = (environment: string): Plugin => ({
  name: 'print-size',
  applyToEnvironment: ({ name }) => name === environment,
  writeBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type === 'chunk') console.log(`dist/${file.fileName}: ${gzipSync(file.code).length} bytes gzipped`);
    }
  },
});
