import { gzipSync } from 'node:zlib';
import minifyHtmlLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { transform } from 'esbuild';
import { tsImport } from 'tsx/esm/api';
import { minify, type Plugin } from 'vite';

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

/** Adds every key with its English text, to translate from, to the output of one of the builds. */
export const englishFile = (environment: string): Plugin => ({
  name: 'english-file',
  applyToEnvironment: ({ name }) => name === environment,
  async generateBundle() {
    // The text is in TypeScript files, which Node can't import by itself.
    const { englishToTranslate }: typeof import('./all-english.js') = await tsImport(
      './all-english.ts',
      import.meta.url,
    );
    const source = `${JSON.stringify(await englishToTranslate(), null, 2)}\n`;
    this.emitFile({ type: 'asset', fileName: 'locales/en.json', source });
  },
});

/** Minifies the `html` and `css` templates of our own source in these builds. */
export const minifyTemplates = (environments: string[]): Plugin => ({
  ...(minifyHtmlLiterals({
    include: '**/src/**/*.ts',
    failOnError: true,
    options: {
      // SVG needs its closing slashes, and a space between two inline elements shows.
      minifyOptions: { keepClosingSlash: true, conservativeCollapse: true },
      // The minifier reads whole rules only, so declarations that are shared between rules stay as they are.
      shouldMinifyCSS: ({ tag, parts }) => tag === 'css' && parts.some(({ text }) => text.includes('{')),
    },
    // Its types are Rollup's, which differ from Rolldown's in hooks that it does not use.
  }) as unknown as Plugin),
  enforce: 'pre',
  applyToEnvironment: ({ name }) => environments.includes(name),
});

const isClassic: Plugin['applyToEnvironment'] = ({ config }) =>
  [config.build.rolldownOptions.output].flat()[0]?.format === 'iife';

/** Vite's compression writes template literals, so in a classic script it runs before they are flattened, and not last. */
export const compressEarly = (): Plugin => ({
  name: 'compress-early',
  applyToEnvironment: isClassic,
  outputOptions: (options) => ({ ...options, minify: { compress: false, mangle: true } }),
  async renderChunk(code, { fileName }) {
    const compressed = await minify(fileName, code, { compress: { target: 'es2022' }, mangle: false, sourcemap: true });
    return { code: compressed.code, map: compressed.map };
  },
});

/**
 * Compiles template literals away in each classic script. The minifiers of WordPress optimisers take a template inside another
 * for code, and strip its spaces.
 */
export const flattenTemplates = (): Plugin => ({
  name: 'flatten-templates',
  applyToEnvironment: isClassic,
  renderChunk: (code) =>
    transform(code, {
      target: 'es2022',
      supported: { 'template-literal': false },
      // This keeps esbuild's helpers from becoming globals.
      format: 'iife',
      minifySyntax: true,
      sourcemap: true,
    }),
});

/** Prints each entry's gzipped size to the byte, as the test of the limit counts it. Vite's own report rounds it. */
export const printSize = (environments: string[]): Plugin => ({
  name: 'print-size',
  applyToEnvironment: ({ name }) => environments.includes(name),
  writeBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type === 'chunk' && file.isEntry)
        console.log(`dist/${file.fileName}: ${gzipSync(file.code).length} bytes gzipped`);
    }
  },
});
