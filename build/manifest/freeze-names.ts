// Adds today's public names to the frozen list. It never takes one away.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../project.js';
import { FROZEN_NAMES, type Names, publicNames, readJson } from './public-names.js';

const frozen = readJson<Names>(FROZEN_NAMES);
for (const [kind, names] of Object.entries(await publicNames())) {
  const added = names.filter((name) => !frozen[kind]?.includes(name));
  if (!added.length) continue;
  frozen[kind] = [...(frozen[kind] ?? []), ...added].sort();
  console.log(`${kind}: added ${added.join(', ')}`);
}
writeFileSync(join(ROOT, FROZEN_NAMES), `${JSON.stringify(frozen, null, 2)}\n`);
