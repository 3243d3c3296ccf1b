import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Package } from 'custom-elements-manifest/schema.js';
import { format, resolveConfig } from 'prettier';
import { ELEMENTS, listName } from './elements.js';
import { analyzeElement, moduleOf, type Element } from './analyze.js';
import { tablesOf, withTable } from './tables.js';
import { ROOT } from '../project.js';

/** What the manifest and the pages with generated tables should hold, by path from the project's root. */
export async function generatedFiles(): Promise<Map<string, string>> {
  const manifest: Package = { schemaVersion: '1.0.0', readme: 'README.md', modules: [] };
  const files = new Map<string, string>();
  for (const row of ELEMENTS) {
    const element = await analyzeElement(row);
    const { tableParts } = row;
    if (tableParts) {
      const [game] = manifest.modules[0].declarations as Element[];
      const shared = game.cssParts?.filter(({ name }) => tableParts.test(name)) ?? [];
      element.cssParts = [...(element.cssParts ?? []), ...shared];
      element.cssProperties = game.cssProperties;
    }
    const tables = tablesOf(element);
    manifest.modules.push(moduleOf(element, row.module));
    for (const [page, kinds] of Object.entries(row.tables)) {
      const filepath = join(ROOT, page);
      const text = kinds.reduce(
        (text, kind) => withTable(text, listName(element.tagName, kind), tables[kind]),
        files.get(page) ?? readFileSync(filepath, 'utf8'),
      );
      files.set(page, await format(text, { ...(await resolveConfig(filepath)), filepath }));
    }
  }
  return files.set('custom-elements.json', `${JSON.stringify(manifest, null, 2)}\n`);
}
