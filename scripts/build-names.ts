import { readFileSync } from 'node:fs';
import ts from 'typescript';

/** Where the shapes that are stored, sent or handed to the host are made. */
const MAKES_PUBLIC_DATA = /src\/(engine|game)\/|solver\/types|view\/strings/;
const ROOT_ELEMENT = /elements\/spider-solitaire\.ts$/;

/**
 * The property names that nothing outside the one-file script can see, and that it is safe to shorten.
 * A name is kept if it is a member of the element, a key of public data, a word of any string or template
 * (and so may be looked up by name), or known to Lit. Terser itself keeps the platform's names.
 */
export function privateNames(files: string[]): string[] {
  const declared = new Set<string>();
  const kept = new Set<string>();
  const keepWords = (text: string): void => text.match(/[\w$]+/g)?.forEach((word) => kept.add(word));

  for (const file of files) {
    const text = readFileSync(file, 'utf8');
    if (file.includes('node_modules')) {
      keepWords(text);
      continue;
    }
    const visit = (node: ts.Node): void => {
      if (ts.isImportDeclaration(node)) return;
      if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) keepWords(node.text);
      const inClass = ts.isClassElement(node) || ts.isParameterPropertyDeclaration(node, node.parent ?? node);
      const inData = ts.isTypeElement(node) || ts.isObjectLiteralElement(node);
      if ((inClass || inData) && node.name && ts.isIdentifier(node.name)) {
        const isPublic = ROOT_ELEMENT.test(file) || (inData && MAKES_PUBLIC_DATA.test(file));
        (isPublic ? kept : declared).add(node.name.text);
      }
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  }
  return [...declared].filter((name) => !kept.has(name));
}
