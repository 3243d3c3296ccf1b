/* global document, window */
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import axe from 'axe-core';
import { winOf } from '../support/games.js';
import { scratch, serve, winRecord } from '../support/leaderboard-server.js';
import { newPage } from '../support/package/site.js';

const adminToken = 'a-token-that-only-the-moderator-has';
const MARKUP = '<img src=x onerror=f()>';

const button = (page, text) => page.locator(`::-p-aria([name="${text}"][role="button"])`);
const row = (page, text) => page.locator(`.rows button ::-p-text(${text})`);
const sees = (page, text) => page.waitForFunction((wanted) => document.body.innerText.includes(wanted), {}, text);

async function signIn(page, token) {
  await page.locator('[type=password]').fill(token);
  await page.keyboard.press('Enter');
}

/** A server with three wins, and its admin page. */
async function openAdmin(t) {
  const server = await serve(t, { adminToken });
  for (const [name, seconds] of Object.entries({ Ann: 100, [MARKUP]: 200, Quick: 0 })) {
    await server.post(name, winRecord({ seconds }, winOf()));
  }
  const { page, problems } = await newPage(t);
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url()));
  await page.goto(new URL('/admin', server.url).href);
  const names = async () => (await server.entries()).map(({ name }) => name);
  return { page, problems, addresses, names, server };
}

async function violationsIn(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () =>
    (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
  );
}

test('the admin page lists wins as text with their flags, replays one, and keeps the token to itself', async (t) => {
  const { page, problems, addresses } = await openAdmin(t);
  await signIn(page, 'wröng');
  await sees(page, 'not this server’s admin token');
  await signIn(page, ` ${adminToken} `);
  for (const text of [MARKUP, 'Too fast', 'Same moves']) await sees(page, text);
  assert.deepEqual(await violationsIn(page), []);

  await row(page, 'Ann').click();
  const untilMoves = (moves) =>
    page.waitForFunction((wanted) => document.querySelector('spider-solitaire')?.state?.moves === wanted, {}, moves);
  await button(page, 'Play').click();
  await page.waitForFunction(() => document.querySelector('spider-solitaire')?.state?.moves >= 2);
  await page.focus('[type=range]');
  for (const [key, moves] of Object.entries({ End: 67, ArrowLeft: 66, Home: 0 })) {
    await page.keyboard.press(key);
    await untilMoves(moves);
  }
  assert.deepEqual(await violationsIn(page), []);
  await page.keyboard.press('Escape');

  await page.select('[name=period]', 'day');
  await sees(page, 'No wins here');
  await page.goBack();
  await sees(page, 'Too fast');
  assert.deepEqual(
    await page.evaluate(() => [localStorage.length, sessionStorage.length, document.images.length]),
    [0, 0, 0],
  );
  assert.ok(![page.url(), ...addresses].join().includes(adminToken));
  assert.deepEqual(problems, []);
});

test('the admin page renames, bans, removes, erases and exports, and a double press does none of it', async (t) => {
  const { page, names, server } = await openAdmin(t);
  await page.setViewport({ width: 375, height: 667 });
  await signIn(page, adminToken);
  async function act(name, label, yes, news) {
    await row(page, name).click();
    await button(page, label).click();
    await button(page, yes).click();
    await sees(page, news);
  }

  await row(page, 'img').click();
  await page.locator('.rename input').fill('Bo');
  await page.keyboard.press('Enter');
  await sees(page, 'Shown as Bo');

  await row(page, 'Ann').click();
  for (const gapMs of [120, 450]) {
    await (await button(page, 'Erase player').waitHandle()).focus();
    // The page itself looks as the question opens, since the button is soon enabled.
    const opening = await page.evaluateHandle(() => {
      const question = document.querySelector('.question');
      const opens = new Promise((resolve) => question.addEventListener('focusin', resolve));
      return { isHeld: opens.then(() => question.querySelector('.danger').disabled) };
    });
    await page.keyboard.press('Enter');
    assert.equal(await opening.evaluate(({ isHeld }) => isHeld), true);
    await sleep(gapMs);
    await page.keyboard.press('Enter');
  }
  await button(page, 'Close').click();
  assert.deepEqual(await names(), ['Ann', 'Bo', 'Quick']);

  await act('Ann', 'Ban player', 'Yes, ban', 'Banned');
  await act('Quick', 'Remove win', 'Yes, remove', 'The win is removed');
  assert.deepEqual(await names(), ['Bo']);
  await act('Ann', 'Lift ban', 'Yes, lift it', 'The ban is lifted');
  await act('img', 'Erase player', 'Yes, erase', 'The player is erased');
  assert.deepEqual(await names(), ['Ann']);

  const browser = await page.browser().target().createCDPSession();
  const browserContextId = page.browserContext().id;
  await browser.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: scratch, browserContextId });
  await button(page, 'Export standings').click();
  const file = join(scratch, 'standings.csv');
  for (let tries = 0; !existsSync(file) && tries < 300; tries++) await sleep(50);
  assert.match(readFileSync(file, 'utf8'), /rank,name,days,score/);

  await server.close();
  await act('Ann', 'Remove win', 'Yes, remove', 'The server is not answering');
});
