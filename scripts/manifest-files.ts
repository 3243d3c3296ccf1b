import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { analyzeElement, manifestOf } from './manifest-analyze.js';
import { tablesOf, withTable } from './manifest-tables.js';
import { ROOT } from './project.js';

const TABLES_IN = {
  'docs/api.md': ['attributes', 'properties', 'methods', 'events'],
  'docs/theming.md': ['css-properties', 'parts', 'slots'],
};

/** What the manifest and the pages with generated tables should hold, by path from the project's root. */
export async function generatedFiles(): Promise<Map<string, string>> {
  const element = await analyzeElement();
  const tables = tablesOf(element);
  const files = new Map([['custom-elements.json', `${JSON.stringify(manifestOf(element), null, 2)}\n`]]);
  for (const [page, names] of Object.entries(TABLES_IN)) {
    const filepath = join(ROOT, page);
    const text = names.reduce((text, name) => withTable(text, name, tables), readFileSync(filepath, 'utf8'));
    files.set(page, await format(text, { ...(await resolveConfig(filepath)), filepath }));
  }
  return files;
}
