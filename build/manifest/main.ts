// Writes custom-elements.json and the API tables of the docs from the elements' comments.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generatedFiles } from './files.js';
import { buildIfStale, ROOT } from '../project.js';

if (!buildIfStale()) process.exit(1);
for (const [path, text] of await generatedFiles()) {
  writeFileSync(join(ROOT, path), text);
  console.log(`Wrote ${path}`);
}
