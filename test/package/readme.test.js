/* global getComputedStyle */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { WINS } from '../../data/wins.js';
import { openSample } from '../support/package/sample-pages.js';
import { SAMPLES } from '../support/package/samples.js';
import { dealtGame } from '../support/package/site.js';
import { ROOT } from '../support/package/tools.js';
import { press, SHOWN, textOf } from '../support/site.js';

const STARS = SAMPLES.find(({ path, text }) => path === 'README.md' && text.includes('stars')).text;
const WIN = WINS.find(({ variant, suits }) => variant === 'spider' && suits === 2);

/** The red, green and blue of one of an element's colours, from 0 to 255, in whatever notation it is computed. */
const channelsOf = (element, property) =>
  element.evaluate((element, property) => {
    const canvas = element.ownerDocument.createElement('canvas').getContext('2d');
    canvas.fillStyle = getComputedStyle(element)[property];
    canvas.fillRect(0, 0, 1, 1);
    return [...canvas.getImageData(0, 0, 1, 1).data].slice(0, 3);
  }, property);

describe('the README’s colours and scoring, pasted after its script tag', () => {
  it('show the stars on load, after a win and after a reload, and no points', async (test) => {
    const { page, problems } = await openSample(test, STARS);
    const game = await dealtGame(page);
    assert.equal(await textOf(page, 'output'), '0 of 8 stars');

    await game.evaluate(async (game, { seed, actions }) => {
      await game.newGame({ seed });
      for (const action of actions.slice(0, -1)) game.play(action);
    }, WIN);
    const stars = await textOf(page, 'output');
    assert.match(stars, /^[67] of 8 stars$/);
    await page.reload();
    const resumed = await dealtGame(page);
    assert.equal(await textOf(page, 'output'), stars);

    await resumed.evaluate((game, action) => game.play(action), WIN.actions.at(-1));
    const dialog = await page.waitForSelector('>>> [part~=dialog]', SHOWN);
    assert.equal(await textOf(page, 'output'), '8 of 8 stars');
    assert.doesNotMatch(await dialog.evaluate(({ innerText }) => innerText), /score|points/i);
    const [red, green, blue] = await channelsOf(dialog, 'backgroundColor');
    assert.ok(blue > green && blue > red, 'The dialog is blue, like the table.');
    assert.deepEqual(problems, []);
  });

  it('keep the stars apart from the suit buttons and the moves, at 280 px', async (test) => {
    const { page } = await openSample(test, `<style>body { margin: 0 }</style>${STARS}`);
    await page.setViewport({ width: 280, height: 500 });
    await page.reload();
    await dealtGame(page);
    const boxOf = async (selector) => (await page.waitForSelector(selector, SHOWN)).boundingBox();
    const [suits, stars, moves] = await Promise.all(['>>> .suits', 'output', '>>> .counters div'].map(boxOf));
    const gaps = [stars.x - suits.x - suits.width, moves.x - stars.x - stars.width];
    assert.ok(Math.min(...gaps) >= 8, `The gaps are ${gaps} px.`);
  });

  it('keep light text on the navy table when the player picks the Light theme', async (test) => {
    const { page } = await openSample(test, STARS);
    const game = await dealtGame(page);
    await press(game, 'Menu', 'Settings', 'Light');
    await dealtGame(page);
    assert.ok(Math.min(...(await channelsOf(await page.$('output'), 'color'))) > 200);
  });
});

it('the package asks for the same Node as Vite, which builds it', () => {
  const nodeOf = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8')).engines.node.replace(/\.0\b/g, '');
  assert.equal(nodeOf('package.json'), nodeOf('node_modules/vite/package.json'));
});
