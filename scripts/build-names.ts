import { readFileSync } from 'node:fs';
import ts from 'typescript';

/** Where the shapes that are stored, sent or handed to the host are made. */
const MAKES_PUBLIC_DATA = /src\/(engine|game)\/|solver\/types|view\/strings/;
const ROOT_ELEMENT = /elements\/spider-solitaire\.ts$/;
/** A property named in text: a whole string, a `{value}` of the strings table, or a `.property=` binding. */
const NAMED_IN_TEXT = /^\w+$|(?<=\{)\w+(?=\})|(?<=\.)\w+(?==)/g;

/** Lit's names that only a subclass needs. The script exports no class, while the package leaves Lit as it is. */
const LIT_INTERNALS = `addCallback clearCallbacks consumerHost createRenderRoot disposer dispatchRequest elementStyles
  enableUpdating finalize finalizeStyles firstUpdated fromAttribute getPropertyDescriptor getPropertyOptions
  getUpdateComplete hasChanged hostConnected hostDisconnected hostUpdate hostUpdated initialValue noAccessor
  onContextRequest onProviderRequest performUpdate provided renderBefore renderOptions scheduleUpdate shadowRootOptions
  shouldUpdate subscriptions toAttribute updateObservers useDefault willUpdate addInitializer createProperty
  attachListeners creationScope`.split(/\s+/);

/** Terser keeps every name that the platform has anywhere. The game uses these on its own objects only. */
export const NEVER_THE_PLATFORMS = `app box closed commands draw drop dx dy flush hand inputs language listeners pitch
  release session span store table targets track`.split(/\s+/);

/** A variable's object that is indexed somewhere in its file, perhaps with text from outside, such as a key's name. */
function isLookUpTable(node: ts.Node): boolean {
  if (!ts.isObjectLiteralExpression(node)) return false;
  const owner = ts.findAncestor(node, ts.isVariableDeclaration);
  return !!owner && node.getSourceFile().text.includes(`${owner.name.getText()}[`);
}

/**
 * The property names that nothing outside the one-file script can see, and that it is safe to shorten.
 * Only members of classes and types are candidates. A name is kept if it is a member of the element, a key of public
 * data or of a look-up table, named in text, or known to Lit. Terser itself keeps the platform's names.
 */
export function privateNames(files: string[]): string[] {
  const declared = new Set<string>();
  const kept = new Set<string>();
  const keep = (text: string, pattern: RegExp): void => text.match(pattern)?.forEach((word) => kept.add(word));

  for (const file of files) {
    const text = readFileSync(file, 'utf8');
    if (file.includes('node_modules')) {
      keep(text, /[\w$]+/g);
      continue;
    }
    const visit = (node: ts.Node): void => {
      if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) keep(node.text, NAMED_IN_TEXT);
      const inClass = ts.isClassElement(node) || ts.isParameterPropertyDeclaration(node, node.parent ?? node);
      const inData = ts.isTypeElement(node) || ts.isObjectLiteralElement(node);
      if ((inClass || inData) && node.name && ts.isIdentifier(node.name)) {
        const isPublic = ROOT_ELEMENT.test(file) || (inData && MAKES_PUBLIC_DATA.test(file));
        if (isPublic || isLookUpTable(node.parent)) kept.add(node.name.text);
        else if (!ts.isObjectLiteralElement(node) || inClass) declared.add(node.name.text);
      }
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  }
  return [...declared].filter((name) => !kept.has(name)).concat(LIT_INTERNALS);
}
