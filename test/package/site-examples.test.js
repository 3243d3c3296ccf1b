/* global document, window */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { filesUnder, ROOT } from '../../build/project.js';
import { gradedDeal } from '../../src/graded-deals.js';
import { TEST_DAY } from '../support/clock.js';
import {
  clickStock,
  gamesIn,
  press,
  serveOwnSite,
  SHOWN,
  skipTime,
  stateOf,
  textOf,
  textsOf,
  visit,
} from '../support/site.js';
import { parseLayout } from '../../src/engine/index.js';
import { solve } from '../../src/solver/index.js';

let site;
before(async () => void (site = await serveOwnSite()));

async function open(t, path) {
  const { page, problems } = await visit(t, `${site}examples/${path}`);
  return { page, problems, games: await gamesIn(page) };
}

/** Wins from the position on the table. The solver runs here, so that the game does not count as assisted. */
async function win(game) {
  const { layout } = await stateOf(game);
  const { actions } = await solve(parseLayout(layout), { timeMs: 60_000 });
  await game.evaluate((game, actions) => actions.forEach((action) => game.play(action)), actions);
  assert.equal((await stateOf(game)).status, 'won');
}

it('no example reaches into a shadow root or into localStorage', () => {
  for (const file of filesUnder(join(ROOT, 'demo/examples'))) {
    assert.doesNotMatch(readFileSync(file, 'utf8'), /shadowRoot|localStorage/, file);
  }
});

describe('the newspaper', () => {
  const tool = (page, command) => page.click(`.tools [value=${command}]`);
  const eventsOf = (page) => page.evaluate(() => window.dataLayer.map(({ event, command }) => command ?? event));

  it('opens on London’s graded deal of the day, with only its own toolbar', async (t) => {
    const { page, problems, games } = await open(t, 'newspaper.html');
    const { day, seed } = await stateOf(games[0]);
    assert.equal(day, TEST_DAY);
    assert.equal(seed, gradedDeal({ difficulty: 'weekly', suits: 2, day }));
    assert.equal(await textOf(page, '#points'), '0 points');

    await clickStock(games[0]);
    assert.equal(await (await page.$('>>> [part~=toolbar]')).isVisible(), false);
    await tool(page, 'undo');
    assert.equal((await stateOf(games[0])).moves, 0);
    for (const paused of [true, false]) {
      await tool(page, 'pause');
      assert.equal((await stateOf(games[0])).paused, paused);
      assert.equal(await textOf(page, '[value=pause]'), paused ? 'Resume' : 'Pause');
    }
    for (const command of ['deals', 'help']) {
      await tool(page, command);
      await page.waitForSelector('>>> [part~=dialog]', SHOWN);
      await page.keyboard.press('Escape');
    }
    assert.deepEqual(await eventsOf(page), ['start', 'undo', 'pause', 'pause', 'deals', 'help']);
    assert.deepEqual(problems, []);
  });

  it('gives three hints between its button and the key, and no more after a reload', async (t) => {
    const { page, games } = await open(t, 'newspaper.html');
    const askBothWays = async (game) => {
      await tool(page, 'hint');
      await game.evaluate((game) => game.focus());
      await page.keyboard.press('h');
      return [await game.evaluate(({ record }) => record.hints), await textOf(page, '[value=hint]')];
    };
    assert.deepEqual(await askBothWays(games[0]), [2, 'Hint (1)']);
    assert.deepEqual(await askBothWays(games[0]), [3, 'Hint (0)']);
    await page.reload();
    assert.deepEqual(await askBothWays((await gamesIn(page))[0]), [3, 'Hint (0)']);
    assert.equal(await textOf(page, '#news'), 'You have used your three hints.');
  });

  it('stops the clock and the keys for one advert', async (t) => {
    const {
      page,
      problems,
      games: [game],
    } = await open(t, 'newspaper.html');
    for (let deal = 0; deal < 3; deal++) await clickStock(game);
    await page.waitForSelector('#advert', SHOWN);
    const held = await stateOf(game);
    await page.keyboard.press('d');
    await skipTime(page, 5000);
    assert.deepEqual([held.paused, await stateOf(game)], [true, held]);

    await page.keyboard.press('Enter');
    await game.evaluate(({ updateComplete }) => updateComplete);
    await page.keyboard.press('d');
    const { paused, moves } = await stateOf(game);
    assert.deepEqual([paused, moves, await page.$eval('#advert', ({ hidden }) => hidden)], [false, 4, true]);
    assert.deepEqual(problems, []);
  });

  it('has its own points on the win screen and in the share text, and clears them on Restart', async (t) => {
    const {
      page,
      problems,
      games: [game],
    } = await open(t, 'newspaper.html');
    await win(game);
    await page.click('#advert button');
    await page.waitForSelector('[slot=win]', SHOWN);
    assert.equal(await textOf(page, '[slot=win] b'), '1020 points');
    assert.match(await textOf(page, '#news'), /^Solved in \d+ moves!$/);

    const { day, seed } = await stateOf(game);
    await page.browserContext().overridePermissions(site, ['clipboard-read', 'clipboard-sanitized-write']);
    await press(game, 'Share');
    const shared = await (await page.waitForFunction(() => navigator.clipboard.readText())).jsonValue();
    const link = `${site}examples/newspaper.html?spider-deal=spider.2.${seed}`;
    assert.equal(shared, `1020 points in The Daily Example’s Spider of ${day}. ${link}`);

    await tool(page, 'restart');
    assert.deepEqual(await textsOf(page, '#news, #points'), ['5 points a card turned, 100 a run.', '0 points']);
    await clickStock(game);
    await game.evaluate((game) => game.restart());
    assert.deepEqual(await eventsOf(page), ['start', 'advert', 'win', 'share', 'restart', 'start', 'abandon', 'start']);
    assert.deepEqual(problems, []);
  });

  it('counts a turned card, and takes its points back on undo', async (t) => {
    const {
      page,
      games: [game],
    } = await open(t, 'newspaper.html');
    await game.evaluate((game) => game.newGame({ seed: 1 }));
    await game.evaluate((game) => game.play({ from: 1, to: 8, count: 1 }));
    assert.equal(await textOf(page, '#points'), '5 points');
    assert.equal(await textOf(page, '[slot=win] span'), 'This game is not in the contest.');
    await tool(page, 'undo');
    assert.equal(await textOf(page, '#points'), '0 points');
    for (const variant of ['traditional', 'spiderette', 'will-o-the-wisp']) {
      await game.evaluate((game, variant) => game.newGame({ variant }), variant);
      assert.equal(await textOf(page, '#points'), '0 points');
    }
  });

  it('ends a pause before its Hint or Undo acts', async (t) => {
    const {
      page,
      games: [game],
    } = await open(t, 'newspaper.html');
    await clickStock(game);
    for (const name of ['hint', 'undo']) {
      await tool(page, 'pause');
      assert.equal((await stateOf(game)).paused, true);
      await tool(page, name);
      assert.equal((await stateOf(game)).paused, false);
    }
  });

  it('opens the cards of a shared link', async (t) => {
    const { games } = await open(t, 'newspaper.html?spider-deal=spider.2.523310');
    assert.equal((await stateOf(games[0])).seed, 523310);
  });
});

describe('the sync example', () => {
  const signIn = (page) => page.click('[aria-label=Phone] input');
  const untilTotals = (page, ...wanted) =>
    page.waitForFunction(
      (wanted) => [...document.querySelectorAll('.totals')].every(({ textContent }, at) => textContent === wanted[at]),
      {},
      wanted,
    );

  const untilMoves = (page, moves) =>
    page.waitForFunction(
      (moves) => [...document.querySelectorAll('spider-solitaire')].every(({ state }) => state.moves === moves),
      {},
      moves,
    );

  it('brings the game and the statistics to a phone that signs in, and keeps both in step', async (t) => {
    const {
      page,
      problems,
      games: [laptop, phone],
    } = await open(t, 'sync.html');
    await win(laptop);
    await laptop.evaluate((game) => game.newGame({ seed: 13 }));
    await clickStock(laptop);
    await untilTotals(page, '2 played, 1 won', '0 played, 0 won');
    assert.equal((await stateOf(phone)).moves, 0);

    await signIn(page);
    await untilTotals(page, '2 played, 1 won', '2 played, 1 won');
    await clickStock(phone);
    await untilMoves(page, 2);
    const [one, other] = [await stateOf(laptop), await stateOf(phone)];
    assert.deepEqual([one.seed, one.moves, one.layout], [13, 2, other.layout]);
    await win(phone);
    await untilTotals(page, '2 played, 2 won', '2 played, 2 won');
    assert.deepEqual(problems, []);
  });

  for (const phoneDeals of [0, 1]) {
    it(`catches up on a phone that was signed out, and dealt ${phoneDeals} row(s) meanwhile`, async (t) => {
      const {
        page,
        games: [laptop, phone],
      } = await open(t, 'sync.html');
      const deal = (game, rows) =>
        game.evaluate((game, length) => Array.from({ length }, () => game.play('deal')), rows);
      await deal(laptop, 1);
      await signIn(page);
      await untilTotals(page, '1 played, 0 won', '1 played, 0 won');
      await signIn(page);
      await deal(laptop, 2);
      await deal(phone, phoneDeals);
      await signIn(page);
      await untilMoves(page, 3);
    });
  }

  it('keeps the statistics erased on both screens after Reset', async (t) => {
    const {
      page,
      problems,
      games: [laptop],
    } = await open(t, 'sync.html');
    await win(laptop);
    await signIn(page);
    await untilTotals(page, '1 played, 1 won', '1 played, 1 won');
    await press(laptop, 'Close', 'Menu', 'Statistics', 'Reset', 'Reset', 'Close');
    await untilTotals(page, '0 played, 0 won', '0 played, 0 won');
    const [, phone] = await gamesIn(page);
    await phone.evaluate((game) => game.newGame({ seed: 13 }));
    await clickStock(phone);
    await untilTotals(page, '1 played, 0 won', '1 played, 0 won');
    assert.deepEqual(problems, []);
  });

  it('keeps what was played on the phone before it signed in', async (t) => {
    const {
      page,
      problems,
      games: [laptop, phone],
    } = await open(t, 'sync.html');
    await win(laptop);
    await clickStock(phone);
    await signIn(page);
    await untilTotals(page, '2 played, 1 won', '2 played, 1 won');
    await untilMoves(page, 1);
    assert.deepEqual(problems, []);
  });
});
