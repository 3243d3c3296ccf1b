import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Package } from 'custom-elements-manifest/schema.js';
import ts from 'typescript';
import { text as puzzleText } from '../../src/puzzle-element/text.js';
import { LANGUAGES } from '../../vite.config.js';
import { allEnglish } from '../all-english.js';
import { listName } from './elements.js';
import type { Element } from './analyze.js';
import { ROOT } from '../project.js';

export type Names = Record<string, string[]>;

export const FROZEN_NAMES = 'test/frozen/public-names.json';

export const readJson = <Data>(path: string): Data => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

const load = (path: string): Promise<Record<string, object>> => import(pathToFileURL(join(ROOT, path)).href);

function manifestNames(): Names {
  const elements = readJson<Package>('custom-elements.json').modules.flatMap(
    ({ declarations }) => declarations as Element[],
  );
  const kinds = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'] as const;
  const lists = elements.flatMap((element) =>
    kinds.map((kind) => [listName(element.tagName, kind), element[kind]?.map(({ name }) => name) ?? []]),
  );
  return { tags: elements.map(({ tagName }) => tagName), ...Object.fromEntries(lists) };
}

function declaredNames(path: string): string[] {
  const file = join(ROOT, path);
  const program = ts.createProgram([file], {
    noLib: true,
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile);
  return module ? checker.getExportsOfModule(module).map(({ name }) => name) : [];
}

/** Every name that a host may rely on, by kind, read from the manifest and the built package. */
export async function publicNames(): Promise<Names> {
  const { exports } = readJson<{ exports: Record<string, { types: string; default: string }> }>('package.json');
  const names: Names = {
    ...manifestNames(),
    imports: Object.keys(exports).flatMap((path) =>
      path.includes('*') ? LANGUAGES.map((language) => path.replace('*', language)) : path,
    ),
    strings: Object.keys(await allEnglish()),
    'spider-puzzle strings': Object.keys(puzzleText),
  };
  // The other entries are scripts, languages and data, which export nothing.
  const isModule = (entry: string): boolean => /^\.(\/[\w-]+)?$/.test(entry);
  for (const entry of Object.keys(exports).filter(isModule)) {
    names[`values of ${entry}`] = Object.keys(await load(exports[entry].default));
    names[`types of ${entry}`] = declaredNames(exports[entry].types);
  }
  return names;
}
