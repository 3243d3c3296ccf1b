// Makes the catalogue of graded deals. README.md has the method.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { packNumbers } from '../../src/features/catalogue/packed-numbers.js';
import type { Variant } from '../../src/engine/types.js';
import { VARIANTS } from '../../src/engine/variants.js';
import { ROOT } from '../../build/project.js';
import { cacheFile } from '../cache-file.js';
import { fileCache } from './cache.js';
import { selectDeals } from './select.js';

/** Each size is the first prime above three years, or one. A prime lets the days step through every deal. */
const SIZES: Record<Variant, number> = { spider: 1097, traditional: 367, spiderette: 367, 'will-o-the-wisp': 367 };

const { values } = parseArgs({
  options: {
    size: { type: 'string' },
    out: { type: 'string', default: join(ROOT, 'src/features/catalogue/catalogue-data.ts') },
  },
});
if (values.size !== undefined && !/^[1-9]\d{0,3}$/.test(values.size)) {
  console.error(`--size: expected a whole number from 1 to 9999, not "${values.size}"`);
  process.exit(1);
}

const cache = fileCache(cacheFile('catalogue.txt', new URL('select.ts', import.meta.url)));
const catalogue = VARIANTS.map((variant) => {
  const grades = Object.entries(selectDeals(variant, Number(values.size ?? SIZES[variant]), cache));
  console.log(`${variant}: done after ${Math.round(process.cpuUsage().user / 1e6)} s of CPU`);
  return [variant, Object.fromEntries(grades.map(([difficulty, seeds]) => [difficulty, packNumbers(seeds)]))];
});

const source = `// \`npm run catalogue\` wrote this. It is frozen, since any change would give past days other deals.
export const PACKED_DEALS = ${JSON.stringify(Object.fromEntries(catalogue), null, 2)};`;
writeFileSync(values.out, await format(source, { ...(await resolveConfig(join(ROOT, 'src'))), parser: 'typescript' }));
