import { join } from 'node:path';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';
import { ROOT } from './project.js';

const SPECIFIER = 'virtual:solver-worker';
const ENTRY = join(ROOT, 'src/solver/worker/worker.ts');

/** No such file exists. The path gives the text its place in the package, beside the module that imports it. */
const TEXT_MODULE = normalizePath(join(ROOT, 'src/solver/worker/worker-text.js'));

async function bundleWorker(): Promise<string> {
  const { output } = (await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: 'warn',
    build: {
      write: false,
      target: 'es2022',
      rolldownOptions: {
        input: ENTRY,
        // An engine can fold a `const` into the search's inner loops, but not the `var` that Vite would make of it.
        output: { format: 'iife', strict: true, topLevelVar: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

/**
 * Provides the solver's worker, bundled, as a string, which no host's bundler will alter. Vite's `?worker&inline` can't
 * serve: it makes its blob at load, and gives `Worker` a plain address, which Trusted Types refuses.
 */
export const solverWorker = (): Plugin => ({
  name: 'solver-worker',
  resolveId: (specifier) => (specifier === SPECIFIER ? TEXT_MODULE : null),
  async load(id) {
    if (id !== TEXT_MODULE) return null;
    return { code: `export const WORKER_TEXT = ${JSON.stringify(await bundleWorker())};`, map: { mappings: '' } };
  },
});
