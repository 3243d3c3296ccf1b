import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as analyzer from '@custom-elements-manifest/analyzer';
import type { ClassField, ClassMember, CustomElement, Package } from 'custom-elements-manifest/schema.js';
import ts from 'typescript';
import { ROOT } from './project.js';

const SOURCE = join(ROOT, 'src/elements/spider-solitaire.ts');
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
  const program = ts.createProgram([SOURCE], { ...options, types: [] });
  const checker = program.getTypeChecker();
  const element = program.getSourceFile(SOURCE)?.statements.find(ts.isClassDeclaration);
  const flags = ts.TypeFormatFlags.InTypeAlias | ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType;
  return new Map(
    element?.members
      .filter(ts.isPropertyDeclaration)
      .map((field) => [field.name.getText(), checker.typeToString(checker.getTypeAtLocation(field), field, flags)]),
  );
}

const isPublic = ({ name, privacy = 'public', static: isStatic }: ClassMember): boolean =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

/** The element's public side, read from its class and comments. */
export function analyzeElement(): Element {
  const file = analyzerTs.createSourceFile(SOURCE, readFileSync(SOURCE, 'utf8'), analyzerTs.ScriptTarget.Latest, true);
  const [{ declarations = [] }] = create({ modules: [file] }).modules;
  const element = declarations.find(({ name }) => name === 'SpiderSolitaire') as Element;

  const types = fieldTypes();
  const members = element.members?.filter(isPublic) ?? [];
  const fields = members.filter((member): member is ClassField & { attribute?: string } => member.kind === 'field');
  for (const field of fields) {
    const text = types.get(field.name);
    if (text) field.type = { text };
    // Lit's own getter, which a comment can name but not mark.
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
  return { ...element, members, attributes };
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
