// An ESLint rule. The published ones pass over `import type`, and a cycle of types tangles the code just as much.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

/**
 * The TypeScript file that a relative specifier names, if there is one.
 * @param {string} importer
 * @param {string} specifier
 * @returns {string | undefined}
 */
function sourceOf(importer, specifier) {
  const file = resolve(dirname(importer), specifier.replace(/\.js$/, '.ts'));
  return specifier.startsWith('.') && file.endsWith('.ts') && existsSync(file) ? file : undefined;
}

/**
 * A chain of imports from one file to another, or undefined if there is none.
 * @param {string} from
 * @param {string} to
 * @param {Set<string>} visited
 * @returns {string[] | undefined}
 */
function chainBetween(from, to, visited) {
  if (from === to) return [to];
  if (visited.has(from)) return undefined;
  visited.add(from);
  for (const { fileName } of ts.preProcessFile(readFileSync(from, 'utf8')).importedFiles) {
    const next = sourceOf(from, fileName);
    const rest = next && chainBetween(next, to, visited);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

/** @type {import('eslint').Rule.RuleModule} */
export const noImportCycle = {
  meta: { type: 'problem', messages: { cycle: 'This import leads back here: {{chain}}' } },
  create(context) {
    const { filename, cwd } = context;
    /** @type {Set<string>} */
    const visited = new Set();

    /** @param {import('estree').Literal} source */
    function check(source) {
      const imported = sourceOf(filename, String(source.value));
      const chain = imported && chainBetween(imported, filename, visited);
      if (!chain) return;
      const data = { chain: chain.map((file) => relative(cwd, file)).join(' -> ') };
      context.report({ node: source, messageId: 'cycle', data });
    }

    return {
      ':matches(ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration, ImportExpression) > Literal': check,
    };
  },
};
