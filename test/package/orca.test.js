import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { HAS_ORCA, openWithOrca } from '../support/package/orca.js';
import { dealtGame, serveFolder } from '../support/package/site.js';
import { ROOT, scratchFolder, writeFiles } from '../support/package/tools.js';

describe('Orca', { skip: !HAS_ORCA && 'Orca is not installed; .ci/run lists its packages', timeout: 240_000 }, () => {
  it('reads the table in few words, and a move as its news alone', async (test) => {
    const folder = scratchFolder();
    writeFiles(folder, {
      'index.html': `<!doctype html><html lang="en"><title>Game</title><script src="game.js"></script>
        <spider-solitaire seed="1" controls="undo" style="--spider-duration: 0s"></spider-solitaire>`,
      'game.js': readFileSync(join(ROOT, 'dist/spider-solitaire.js')),
    });
    const { page, hear } = await openWithOrca(test, `${await serveFolder(test, folder)}/index.html`);
    const game = await dealtGame(page);
    await hear('', /^/);
    await Promise.all([hear('', /8 of spades/), game.evaluate((element) => element.focus())]);

    const step = await hear('Right', /Jack of spades/);
    assert.match(step, /^Column 2\b/);
    assert.ok(step.split(' ').length <= 11, step);
    assert.match(await hear('e', /10: /), /1: 8 of spades\. 2: Jack of spades\./);
    assert.match(await hear('Return', /Picked up/), /It can go to column 3 or 9\.$/);
    await hear('Escape', /Put back/);
    assert.match(await hear('d', /Dealt/), /^(d )?Dealt [^.]+\.$/);
    assert.match(await hear('u', /Undone/), /^(u )?Undone: the new row\.$/);

    const layout = { columns: ['KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S', 'AS'], stock: '' };
    await Promise.all([hear('', /New game/), game.evaluate((element, layout) => element.newGame({ layout }), layout)]);
    await hear('Return Left', /sequence of 12/);
    assert.match(await hear('Return', /Score/), /Score [\d,]+ Moves 1 /);
  });
});
