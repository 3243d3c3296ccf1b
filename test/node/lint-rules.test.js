import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { ESLint } from 'eslint';
import { ROOT } from '../../build/project.js';

const eslint = new ESLint({ cwd: ROOT });

/** What ESLint would say if this line stood in that file. */
async function complaintsAbout(file, line) {
  const [{ messages }] = await eslint.lintText(line, { filePath: join(ROOT, 'src', file) });
  return messages.map(({ message }) => message);
}

describe('ESLint', () => {
  it('refuses an import cycle, even a long one of types alone', async () => {
    assert.deepEqual(await complaintsAbout('core/game/clock.ts', "export type { Session } from './session.js';"), [
      'This import leads back here: src/core/game/session.ts -> src/core/game/events.ts -> src/core/game/game.ts -> src/core/game/clock.ts',
    ]);
    assert.deepEqual(
      await complaintsAbout('core/game/clock.ts', "export type { Save } from '../storage/saves/save-format.js';"),
      [],
    );
  });

  it('refuses an import from a folder above, and Lit in the rules', async () => {
    const [above] = await complaintsAbout('core/storage/new.ts', "export { Game } from '../game/game.js';");
    const [lit] = await complaintsAbout('engine/new.ts', "export { html } from 'lit';");
    assert.match(above, /storage may import nothing from core\/game/);
    assert.match(lit, /engine may import only types from Lit/);
  });

  it('keeps the core from importing a feature, and one feature from importing another', async () => {
    const line = "export type { Coach } from '../../features/coach/coach.js';";
    assert.match((await complaintsAbout('core/element/new.ts', line))[0], /may import nothing from features\/coach/);
    assert.match((await complaintsAbout('features/win/new.ts', line))[0], /may import nothing from features\/coach/);
  });
});
