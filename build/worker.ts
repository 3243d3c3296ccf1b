import { join } from 'node:path';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';
import { ROOT } from './project.js';

const SPECIFIER = 'virtual:solver-worker';
const PROGRAM = normalizePath(join(ROOT, 'src/solver/worker/program.ts'));

/** No such file exists. The path gives the text its place in the package, beside the module that imports it. */
const TEXT_MODULE = normalizePath(join(ROOT, 'src/solver/worker/worker-text.js'));

/** Gives a function's text that needs nothing from outside, and the names of the exports that the function returns. */
async function bundleProgram(): Promise<{ text: string; exports: string[] }> {
  const { output } = (await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: 'warn',
    build: {
      write: false,
      target: 'es2022',
      rolldownOptions: {
        input: PROGRAM,
        preserveEntrySignatures: 'strict',
        // An engine can fold a `const` into the search's inner loops, but not the `var` that Vite would make of it.
        output: { format: 'iife', name: 'solver', strict: true, topLevelVar: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  const [{ code, exports }] = output;
  return { text: `function program() {${code}\nreturn solver;}`, exports };
}

/**
 * Provides the solver's worker as text. Vite's `?worker&inline` can't serve: it makes its blob at load, and gives
 * `Worker` a plain address, which Trusted Types refuses.
 *
 * The package has a string, since a host's bundler may add calls of its own helpers to any function. Our own bundles
 * have the solver only once, as a function that is both the worker's text and the page's program.
 */
export const solverWorker = (packageEnvironment: string): Plugin => ({
  name: 'solver-worker',
  enforce: 'pre',
  async resolveId(specifier, importer) {
    if (specifier === SPECIFIER) return TEXT_MODULE;
    if (this.environment.name === packageEnvironment || !specifier.endsWith('/program.js')) return null;
    return (await this.resolve(specifier, importer))?.id === PROGRAM ? TEXT_MODULE : null;
  },
  async load(id) {
    if (id !== TEXT_MODULE) return null;
    const { text, exports } = await bundleProgram();
    const program =
      this.environment.name === packageEnvironment
        ? `const program = ${JSON.stringify(text)};`
        : `${text}\nexport const { ${exports.join(', ')} } = program();`;
    const workerText = 'export const workerText = () => `"use strict";(${program})().answerJobs();`;';
    return { code: `${program}\n${workerText}`, map: { mappings: '' } };
  },
});
