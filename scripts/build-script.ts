import { join, relative } from 'node:path';
import { minify } from 'terser';
import { build, minifySync, type Plugin, type Rolldown } from 'vite';
import { SHARED } from '../vite.config.js';
import { NEVER_THE_PLATFORMS, privateNames } from './build-names.js';
import { trim } from './build-trim.js';
import { filesUnder, ROOT } from './project.js';

const SOURCES = filesUnder(join(ROOT, 'src'))
  .map((file) => relative(join(ROOT, 'src'), file).replaceAll('\\', '/'))
  .filter((file) => file.endsWith('.ts'))
  .sort();

/** Gzip looks back 32 kB at most, so modules that read alike are bundled side by side, in this order. */
const KINDS = [
  /\.styles\.ts$/,
  /^view\/(art|icons)/,
  /^view\/strings/,
  /^engine\//,
  /^solver\//,
  /^game\//,
  /^view\//,
  /^controllers\//,
];

function importsByKind(entry: string): Plugin {
  const ordered = KINDS.flatMap((kind) => SOURCES.filter((file) => kind.test(file)));
  const imports = ['@lit/context', 'lit', ...ordered.map((file) => `../${file}`)].map((path) => `import '${path}';`);
  return { name: 'imports-by-kind', transform: (code, id) => (id.endsWith(entry) ? imports.join('') + code : null) };
}

async function bundle(entry: string, plugins: Plugin[] = []): Promise<Rolldown.OutputChunk> {
  const [{ output }] = (await build({
    ...SHARED,
    configFile: false,
    plugins: [SHARED.plugins, plugins],
    build: { write: false, target: 'es2022', minify: false, lib: { entry, formats: ['iife'], name: 'unused' } },
  })) as Rolldown.RolldownOutput[];
  return output[0];
}

const anyOf = (patterns: string[]): RegExp => new RegExp(`^(${patterns.join('|')})$`);

/** Terser hands out its one-letter names in the order that it meets properties, so the commonest are shown to it first. */
function commonestFirst(code: string, names: string[]): string {
  const uses = new Map(names.map((name) => [name, code.split(new RegExp(`[.{,]${name}\\b`)).length]));
  const commonest = names.toSorted((a, b) => Number(uses.get(b)) - Number(uses.get(a))).slice(0, 40);
  return `({${commonest.map((name) => `${name}:0`)}});${code}`;
}

/** The two minifiers find different things. Escapes keep the result intact on a page in any encoding. */
async function shrink(source: string, names: string[] = []): Promise<string> {
  const compress = { passes: 3, pure_getters: true, reduce_funcs: false, inline: 1 } as const;
  const { code: compressed = '' } = await minify(source, { ecma: 2020, compress, format: { comments: false } });
  const { code: mangled = '' } = await minify(commonestFirst(compressed, names), {
    compress: false,
    // Lit's own private names begin with _$A and _$E.
    mangle: { properties: { regex: anyOf([...names, '_\\$[AE]\\w']) } },
  });
  const ours = names.filter((name) => NEVER_THE_PLATFORMS.includes(name));
  const { code = '' } = await minify(mangled, {
    compress: false,
    mangle: { properties: { builtins: true, regex: anyOf(ours) } },
  });
  const escape = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return minifySync('script.js', code, { compress: { target: 'es2022' } }).code.replace(/[\u0080-\uffff]/g, escape);
}

/** The whole game as one ASCII file with no imports and no globals, which runs as a classic script or as a module. */
export async function gameScript(): Promise<string> {
  const entry = 'src/elements/define.ts';
  const { code, moduleIds } = await bundle(entry, [importsByKind(entry)]);
  // Every source is read, because the files that hold only the public types are not in the bundle.
  const sources = SOURCES.map((file) => join(ROOT, 'src', file).replaceAll('\\', '/'));
  const names = privateNames([...sources, ...moduleIds.filter((id) => id.includes('node_modules'))]);
  const small = await shrink(trim(code), names);
  // The game starts sooner when V8 compiles it in one pass, rather than each function as it is first called.
  return `//# allFunctionsCalledOnLoad\n/*! spider-solitaire-element (MIT), with Lit (BSD-3-Clause, Google LLC) */\n${small}`;
}

/** Wrapped, or the module's default export would become a global. */
export const localeScript = async (language: string): Promise<string> =>
  shrink(`(() => {${(await bundle(`src/locales/${language}.ts`)).code}})()`);
