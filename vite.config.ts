import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { defineConfig, type EnvironmentOptions, type Rolldown } from 'vite';
import { gameText } from './build/game-text.js';
import {
  compressEarly,
  englishFile,
  flattenTemplates,
  minifyTemplates,
  printSize,
  typeAliases,
} from './build/plugins.js';
import { VERSION } from './build/project.js';
import { solverWorker } from './build/worker.js';

/** The folder below src/ that holds a file for each language. */
const LOCALES = 'locales';

const BANNER = [
  // This asks Chromium to compile the script on another thread as it loads, and not piece by piece on the page's own.
  '//# allFunctionsCalledOnLoad',
  `/*! spider-solitaire-element ${VERSION} (MIT), with Lit (BSD-3-Clause, Google LLC) */`,
].join('\n');

const source = (name: string): string => join(import.meta.dirname, 'src', name);

export const LANGUAGES = readdirSync(source(LOCALES)).map((file) => basename(file, '.ts'));

/** The package's entry points, from the name below dist/lib/ to the source file. */
const ENTRIES = Object.fromEntries(
  [
    ...['index', 'lazy', 'graded-deals', 'jsx', 'jsx-vue', 'jsx-svelte'],
    ...['engine', 'solver', 'puzzle-engine', 'puzzle-element', 'standings-element'].map((folder) => `${folder}/index`),
    ...LANGUAGES.map((language) => `${LOCALES}/${language}`),
  ].map((name) => [name, source(`${name}.ts`)]),
);

/** The types that package.json names at a path where tsc writes none. */
const TYPE_ALIASES = Object.fromEntries([
  // A script exports nothing, but importing it makes the tag and its events known.
  ['lib/script.d.ts', "import './index.js';"],
  ['lib/puzzle-element/script.d.ts', "import './index.js';"],
  ['lib/standings-element/script.d.ts', "import './index.js';"],
]);

/** The package has a module for each source file, and leaves Lit as a dependency. */
const modules: EnvironmentOptions = {
  consumer: 'client',
  build: {
    // This is built first, and all of dist/ is packed, so nothing of an earlier build may stay.
    emptyOutDir: true,
    minify: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      external: /^(lit|@lit\/context)($|\/)/,
      output: {
        preserveModules: true,
        preserveModulesRoot: source(''),
        entryFileNames: 'lib/[name].js',
        topLevelVar: false,
      },
    },
  },
};

/** A bundle has Lit in it, and goes onto a page as it is. */
const bundle = (entry: string, output: Rolldown.OutputOptions): EnvironmentOptions => ({
  consumer: 'client',
  build: {
    emptyOutDir: false,
    lib: false,
    rolldownOptions: {
      input: source(entry),
      // The entry's exports would otherwise become a global, or take a file of their own.
      preserveEntrySignatures: false,
      // Minifying the templates takes most of a short build, which is nothing to warn of.
      checks: { bundlerTimings: false },
      output: {
        // Escapes keep the text intact on a page in any encoding. Tagged templates are left alone, so the source
        // must write `\u00b7` and the like in them.
        charset: 'ascii',
        // The banner stands for the notice that each of Lit's modules repeats.
        comments: false,
        topLevelVar: false,
        ...output,
      },
    },
  },
});

/** A script is one file with no imports and no globals, so it runs as a classic script or as a module. */
const script = (entry: string, fileName: string, postBanner?: string): EnvironmentOptions =>
  // The source is written as modules, which are strict, but a classic script is not unless it says so.
  bundle(entry, { format: 'iife', entryFileNames: fileName, strict: true, postBanner });

/** A feature's file is named after its folder. The hash keeps a cache from mixing the files of two releases. */
const lazyFileName = ({ name, facadeModuleId }: Rolldown.PreRenderedChunk): string =>
  `lazy/${facadeModuleId?.endsWith('/index.ts') ? basename(dirname(facadeModuleId)) : name}-[hash:6].js`;

const BUILDS: Record<string, EnvironmentOptions> = {
  modules,
  game: script('index.ts', 'spider-solitaire.js', BANNER),
  standings: script('standings-element/index.ts', 'spider-standings.js', BANNER),
  lazy: bundle('lazy.ts', {
    format: 'es',
    entryFileNames: 'lazy/spider-solitaire.js',
    chunkFileNames: lazyFileName,
    postBanner: ({ isEntry }) => (isEntry ? BANNER : ''),
  }),
  puzzle: script('puzzle-element/index.ts', 'spider-puzzle.js', BANNER),
  ...Object.fromEntries(
    LANGUAGES.map((language) => [
      `locale_${language.replaceAll('-', '_')}`,
      script(`${LOCALES}/${language}.ts`, `locales/${language}.js`),
    ]),
  ),
};

export default defineConfig({
  root: import.meta.dirname,
  publicDir: false,
  logLevel: 'warn',
  plugins: [
    solverWorker('modules'),
    englishFile('modules'),
    typeAliases('modules', TYPE_ALIASES),
    gameText(),
    minifyTemplates(['game', 'lazy', 'puzzle', 'standings']),
    compressEarly(),
    flattenTemplates(),
    printSize(['game', 'lazy', 'puzzle', 'standings']),
  ],
  // Lit has a development build too, which a shell's NODE_ENV must not be able to choose.
  resolve: { conditions: ['module', 'browser', 'production'] },
  build: {
    // Unless this is set here, Vite wraps each `import()` in a helper of its own, which clashes with a host's Vite.
    lib: { entry: ENTRIES, formats: ['es'] },
    outDir: 'dist',
    target: 'es2022',
    sourcemap: true,
    modulePreload: false,
    reportCompressedSize: false,
  },
  environments: BUILDS,
  builder: {
    sharedConfigBuild: true,
    async buildApp(builder) {
      for (const name of Object.keys(BUILDS)) await builder.build(builder.environments[name]);
    },
  },
});
