import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../build/project.js';
import { cacheFile } from '../../data/cache-file.js';

for (const [maker, setting] of [
  ['data/catalogue/select.ts', 'data/catalogue/prices.ts'],
  ['data/puzzles/survey.ts', 'src/puzzle-engine/player.ts'],
]) {
  it(`the work of ${maker} outlasts a new comment, but no change to a setting or to the engine`, (test) => {
    const copy = mkdtempSync(join(tmpdir(), 'spider-cache-'));
    test.after(() => rmSync(copy, { recursive: true }));
    for (const folder of ['src', 'data']) cpSync(join(ROOT, folder), join(copy, folder), { recursive: true });
    const fileAfter = (path, edit) => {
      writeFileSync(join(copy, path), edit(readFileSync(join(copy, path), 'utf8')));
      return cacheFile('work.txt', pathToFileURL(join(copy, maker)));
    };
    const first = fileAfter(maker, (code) => code);
    const commented = fileAfter(maker, (code) => `// A new comment.\n${code}`);
    const retuned = fileAfter(setting, (code) => code.replace(/(?<=[:=] )\d+(?=[,;])/, (number) => `${number}1`));
    const redealt = fileAfter('src/engine/variants.ts', (code) => code.replace('0451672893', '0123456789'));
    assert.equal(commented, first);
    assert.equal(new Set([first, retuned, redealt]).size, 3);
  });
}
