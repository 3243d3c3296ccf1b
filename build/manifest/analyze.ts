import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as analyzer from '@custom-elements-manifest/analyzer';
import type {
  ClassField,
  ClassMember,
  CustomElement,
  JavaScriptModule,
  Package,
} from 'custom-elements-manifest/schema.js';
import type { ReactiveElement } from 'lit';
import ts from 'typescript';
import { attributeOf } from '../../src/core/element/checked-attribute.js';
import type { PublicElement } from './elements.js';
import { ROOT } from '../project.js';

/** Its declarations leave out these exports. It reads only trees made by its own copy of TypeScript. */
const { create, ts: analyzerTs } = analyzer as unknown as {
  create(input: { modules: ts.SourceFile[] }): Package;
  ts: typeof ts;
};

export type Element = CustomElement & { kind: 'class'; tagName: string };

/** Each field's type with its aliases spelt out, since an editor offers only the values that it can read here. */
function fieldTypes(paths: string[]): Map<string, string> {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);
  const program = ts.createProgram(paths, { ...options, types: [] });
  const checker = program.getTypeChecker();
  const classes = paths.flatMap((path) => program.getSourceFile(path)?.statements.filter(ts.isClassDeclaration) ?? []);
  const flags = ts.TypeFormatFlags.InTypeAlias | ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType;
  return new Map(
    classes
      .flatMap(({ members }) => [...members])
      .filter(ts.isPropertyDeclaration)
      .map((field) => [field.name.getText(), checker.typeToString(checker.getTypeAtLocation(field), field, flags)]),
  );
}

const isPublic = ({ name, privacy = 'public', kind, static: isStatic }: ClassMember): boolean =>
  privacy === 'public' && (!isStatic || kind === 'method') && !name.startsWith('#');

function declarationIn(path: string): Element {
  const file = analyzerTs.createSourceFile(path, readFileSync(path, 'utf8'), analyzerTs.ScriptTarget.Latest, true);
  const [{ declarations = [] }] = create({ modules: [file] }).modules;
  return declarations.find(({ kind }) => kind === 'class') as Element;
}

/** Each attribute's default as source text, by its property. It is read from a built element, since a default may be worked out. */
async function attributeDefaults(module: string, className: string): Promise<Map<string, string>> {
  const exported = await import(pathToFileURL(join(ROOT, module)).href);
  const Class: (new () => ReactiveElement) & Pick<typeof ReactiveElement, 'elementProperties'> = exported[className];
  const element = new Class();
  const asSource = (value: unknown): string => (typeof value === 'string' ? `'${value}'` : String(value));
  const properties = [...Class.elementProperties].filter(([, { attribute }]) => attribute !== false);
  return new Map(properties.map(([name]) => [String(name), asSource(Reflect.get(element, name))]));
}

/** The element's public side, read from its classes and their comments. */
export async function analyzeElement({ sources, module }: PublicElement): Promise<Element> {
  const paths = sources.map((source) => join(ROOT, source));
  const classes = paths.map(declarationIn);
  const element = classes[classes.length - 1];
  const types = fieldTypes(paths);
  const defaults = await attributeDefaults(module, element.name);
  const members = classes.flatMap(({ members = [] }) => members).filter(isPublic);
  const fields = members.filter((member): member is ClassField & { attribute?: string } => member.kind === 'field');
  for (const field of fields) {
    const text = types.get(field.name);
    if (text) field.type = { text };
    if (defaults.has(field.name))
      Object.assign(field, { attribute: attributeOf(field.name), default: defaults.get(field.name) });
    // This is Lit's own getter, which a comment can name but not mark.
    if (field.name === 'updateComplete') field.readonly = true;
  }
  const attributes = fields
    .filter(({ attribute }) => attribute)
    .map(({ name, type, default: fallback, description }) => ({
      name: attributeOf(name),
      fieldName: name,
      type,
      default: fallback,
      description,
    }));
  // The class that declares the attributes is not exported, so its members are given as the element's own.
  return { ...element, superclass: { name: 'LitElement', package: 'lit' }, members, attributes };
}

/** The manifest names the module that hosts import, as the source is not in the package. */
export function moduleOf(element: Element, path: string): JavaScriptModule {
  const declaration = { name: element.name, module: path };
  return {
    kind: 'javascript-module',
    path,
    declarations: [element],
    exports: [
      { kind: 'js', name: element.name, declaration },
      { kind: 'custom-element-definition', name: element.tagName, declaration },
    ],
  };
}
