import ts from 'typescript';

/** The bundle's Lit is private to it, so it has no use for hooks that polyfills and hydration set on the page. */
const dropLitHooks = (code: string): string =>
  code
    .replace(/[\w$]+\.(litElementHydrateSupport|\w+PolyfillSupport)/g, '(void 0)')
    .replace(/\([\w$]+\.\w+Versions \?\?= \[\]\)\.push\("[\d.]+"\)/g, '0');

/** Custom properties that begin with an underscore are the game's own. */
function shortenPrivateProperties(code: string): string {
  const pattern = /--_[a-z-]+/g;
  const names = [...new Set(code.match(pattern))];
  return code.replace(pattern, (name) => `--_${names.indexOf(name).toString(36)}`);
}

/** One spelling for every function compresses better than two. No module calls a function above its declaration as it loads. */
function functionsToArrows(code: string): string {
  const declarations: ts.FunctionDeclaration[] = [];
  const visit = (node: ts.Node): void => {
    if (!ts.isFunctionDeclaration(node)) ts.forEachChild(node, visit);
    else if (!node.asteriskToken && !/\b(this|arguments)\b/.test(node.getText())) declarations.push(node);
  };
  visit(ts.createSourceFile('script.js', code, ts.ScriptTarget.Latest, true));
  return declarations.reduceRight((text, node) => {
    const parameters = node.parameters.map((parameter) => parameter.getText()).join();
    const arrow = `var ${node.name?.text} = ${node.modifiers ? 'async' : ''}(${parameters}) => ${node.body?.getText()};`;
    return text.slice(0, node.getStart()) + arrow + text.slice(node.end);
  }, code);
}

/** Savings in the bundled game that a minifier can't know to be safe. */
export const trim = (code: string): string => functionsToArrows(shortenPrivateProperties(dropLitHooks(code)));
