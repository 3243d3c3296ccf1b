import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as analyzer from '@custom-elements-manifest/analyzer';
import type { ClassField, ClassMember, CustomElement, Package } from 'custom-elements-manifest/schema.js';
import ts from 'typescript';
import { ROOT } from './project.js';

const FOLDER = join(ROOT, 'src/core/element');
/** The element's class and the one that declares its attributes. */
const SOURCES = [join(FOLDER, 'attributes.ts'), join(FOLDER, 'solitaire.ts')];
const MODULE = 'dist/lib/index.js';

/** Its declarations leave out these exports. It reads only trees made by its own copy of TypeScript. */
const { create, ts: analyzerTs } = analyzer as unknown as {
  create(input: { modules: ts.SourceFile[] }): Package;
  ts: typeof ts;
};

export type Element = CustomElement & { kind: 'class'; tagName: string };

/** Each field's type with its aliases spelt out, since an editor offers only the values that it can read here. */
function fieldTypes(): Map<string, string> {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);
  const program = ts.createProgram(SOURCES, { ...options, types: [] });
  const checker = program.getTypeChecker();
  const classes = SOURCES.flatMap(
    (path) => program.getSourceFile(path)?.statements.filter(ts.isClassDeclaration) ?? [],
  );
  const flags = ts.TypeFormatFlags.InTypeAlias | ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType;
  return new Map(
    classes
      .flatMap(({ members }) => [...members])
      .filter(ts.isPropertyDeclaration)
      .map((field) => [field.name.getText(), checker.typeToString(checker.getTypeAtLocation(field), field, flags)]),
  );
}

const isPublic = ({ name, privacy = 'public', static: isStatic }: ClassMember): boolean =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

function declarationIn(path: string): Element {
  const file = analyzerTs.createSourceFile(path, readFileSync(path, 'utf8'), analyzerTs.ScriptTarget.Latest, true);
  const [{ declarations = [] }] = create({ modules: [file] }).modules;
  return declarations.find(({ kind }) => kind === 'class') as Element;
}

/** Each attribute's default as source text. It is read from a built element, since a default may be worked out. */
async function attributeDefaults(): Promise<Map<string, string>> {
  const { SpiderSolitaire }: typeof import('../src/index.js') = await import(pathToFileURL(join(ROOT, MODULE)).href);
  const element = new SpiderSolitaire();
  const asSource = (value: unknown): string => (typeof value === 'string' ? `'${value}'` : String(value));
  return new Map(SpiderSolitaire.observedAttributes.map((name) => [name, asSource(Reflect.get(element, name))]));
}

/** The element's public side, read from its classes and their comments. */
export async function analyzeElement(): Promise<Element> {
  const [base, element] = SOURCES.map(declarationIn);
  const types = fieldTypes();
  const defaults = await attributeDefaults();
  const members = [...(base.members ?? []), ...(element.members ?? [])].filter(isPublic);
  const fields = members.filter((member): member is ClassField & { attribute?: string } => member.kind === 'field');
  for (const field of fields) {
    const text = types.get(field.name);
    if (text) field.type = { text };
    if (defaults.has(field.name)) Object.assign(field, { attribute: field.name, default: defaults.get(field.name) });
    // This is Lit's own getter, which a comment can name but not mark.
    if (field.name === 'updateComplete') field.readonly = true;
  }
  const attributes = fields
    .filter(({ attribute }) => attribute)
    .map(({ name, type, default: fallback, description }) => ({
      name,
      fieldName: name,
      type,
      default: fallback,
      description,
    }));
  // The class that declares the attributes is not exported, so its members are given as the element's own.
  return { ...element, superclass: { name: 'LitElement', package: 'lit' }, members, attributes };
}

/** The manifest names the module that hosts import, as the source is not in the package. */
export function manifestOf(element: Element): Package {
  const declaration = { name: element.name, module: MODULE };
  return {
    schemaVersion: '1.0.0',
    readme: 'README.md',
    modules: [
      {
        kind: 'javascript-module',
        path: MODULE,
        declarations: [element],
        exports: [
          { kind: 'js', name: element.name, declaration },
          { kind: 'custom-element-definition', name: element.tagName, declaration },
        ],
      },
    ],
  };
}
