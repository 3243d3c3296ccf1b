import { dirname, relative, resolve, sep } from 'node:path';

/**
 * Holds a folder to the folders that it may import. `no-restricted-imports` sees only the text of a relative path,
 * which says nothing of where it leads from a nested folder.
 * @type {import('eslint').Rule.RuleModule}
 */
export const oneWayImports = {
  meta: { type: 'problem', schema: [{ type: 'object' }] },
  create(context) {
    /** @type {{ root: string, layer: string, uses: string[], types: string[] }} */
    const { root, layer, uses, types } = context.options[0];

    /** @param {import('eslint').Rule.Node & { source?: { value?: unknown } | null, importKind?: string, exportKind?: string }} node */
    function check(node) {
      const specifier = node.source?.value;
      if (typeof specifier !== 'string' || !specifier.startsWith('.')) return;
      const path = relative(root, resolve(dirname(context.filename), specifier)).replaceAll(sep, '/');
      const isIn = (/** @type {string[]} */ folders) => folders.some((folder) => path.startsWith(`${folder}/`));
      const isOfTypes = (node.importKind ?? node.exportKind) === 'type';
      if (isIn([layer, ...uses]) || (isOfTypes && isIn(types))) return;
      context.report({ node, message: `${layer} may import ${isIn(types) ? 'only types' : 'nothing'} from ${path}.` });
    }

    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check };
  },
};
