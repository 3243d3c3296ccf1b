import ts from 'typescript';

/** The bundle's Lit is private to it, so what the game never asks of Lit can be made constant, and then minified away. */
const UNUSED_IN_LIT: [RegExp, string][] = [
  // Hooks for polyfills, hydration and version checks.
  [/[\w$]+\.(litElementHydrateSupport|\w+PolyfillSupport)/g, '(void 0)'],
  [/\([\w$]+\.\w+Versions \?\?= \[\]\)\.push\("[\d.]+"\)/g, '0'],
  // The fallback for browsers without constructed style sheets, and advice on misusing `css`.
  [/[\w$]+\.ShadowRoot && .* in CSSStyleSheet\.prototype/g, 'true'],
  [/Error\("(CSSResult is not|Value passed to 'css').*"\)/g, 'Error("css")'],
  // Every property has its own accessors, and none is reflected or declared with a decorator.
  [/[\w$]+\.(reflect|useDefault)\b/g, 'false'],
  [/[\w$]+\.noAccessor\b/g, 'true'],
  [/this\[Symbol\.metadata\]/g, 'null'],
  [/Symbol\.metadata \?\?= .*;/g, ''],
  [/this\._\$Eq &&= .*\)\), /g, ''],
  // No template has a directive, a binding on a whole element, or one inside a script, style, textarea or title.
  [/(function [\w$]+\([\w$]+, ([\w$]+), .*\{)\n.*\n.*\n.*_\$litDirective\$;\n.*/g, '$1 return $2;'],
  [/this\._\$(AP\?\.|Do\?\.setConnected)\(.*?\)/g, '0'],
  [/6 === [\w$]+\.type/g, 'false'],
  [/[\w$]+\.test\(([\w$]+\.tagName|[\w$]+\[2\])\)/g, 'false'],
];

function trimLit(code: string): string {
  return UNUSED_IN_LIT.reduce((text, [pattern, constant]) => {
    if (!text.match(pattern)) throw new Error(`Lit has changed, and no longer matches ${pattern}`);
    return text.replace(pattern, constant);
  }, code);
}

/** Custom properties that begin with an underscore are the game's own. */
function shortenPrivateProperties(code: string): string {
  const pattern = /--_[a-z-]+/g;
  const names = [...new Set(code.match(pattern))];
  return code.replace(pattern, (name) => `--_${names.indexOf(name).toString(36)}`);
}

/** Replaces each outermost node for which `rewrite` gives text. */
function rewriteNodes(code: string, rewrite: (node: ts.Node) => string | undefined): string {
  const edits: [ts.Node, string][] = [];
  const visit = (node: ts.Node): void => {
    const text = rewrite(node);
    if (text === undefined) ts.forEachChild(node, visit);
    else edits.push([node, text]);
  };
  visit(ts.createSourceFile('script.js', code, ts.ScriptTarget.Latest, true));
  return edits.reduceRight((all, [node, text]) => all.slice(0, node.getStart()) + text + all.slice(node.end), code);
}

/** Members of Lit's classes that only the features above call. A minifier never drops a member. */
const UNCALLED = `addInitializer clearCallbacks startNode endNode tagName getPropertyDescriptor setConnected _$AU
  _$ET`.split(/\s+/);

function dropUncalled(node: ts.Node): string | undefined {
  // The element reads its attributes' text itself, and writes none.
  if (ts.isMethodDeclaration(node) && /^(to|from)Attribute$/.test(node.name.getText())) {
    return `${node.name.getText()}: (text) => text`;
  }
  return ts.isClassElement(node) && UNCALLED.includes(node.name?.getText() ?? '') ? '' : undefined;
}

/** One spelling for every function compresses better than two. No module calls a function above its declaration as it loads. */
function toArrow(node: ts.Node): string | undefined {
  if (!ts.isFunctionDeclaration(node)) return;
  if (node.asteriskToken || /\b(this|arguments)\b/.test(node.getText())) return node.getText();
  const parameters = node.parameters.map((parameter) => parameter.getText()).join();
  return `var ${node.name?.text} = ${node.modifiers ? 'async' : ''}(${parameters}) => ${node.body?.getText()};`;
}

/** Savings in the bundled game that a minifier can't know to be safe. */
export const trim = (code: string): string =>
  rewriteNodes(shortenPrivateProperties(trimLit(code)), (node) => dropUncalled(node) ?? toArrow(node));
