import { describe, it } from 'node:test';
import { gradedDeal } from '../../src/features/catalogue/catalogue.js';
import { parseLink } from '../../src/core/deals/links.js';
import { makeLink } from '../../src/shared/share/link.js';
import { addGame, expect, openGame } from '../support/headless.js';

const DEAL = { variant: 'spider', suits: 4, seed: 4242 };
const linkTo = (code) => ({ address: `http://127.0.0.1/?spider-deal=${code}` });

describe('a deal link', () => {
  it('keeps the rest of the address as it is spelt, and replaces an earlier deal', () => {
    const links = [
      'https://a.test/',
      'https://a.test/p?q=a%20b&flag&spider-deal=spider.1.1#top',
      'file:///a',
      'about:srcdoc',
    ];
    expect(links.map((address) => makeLink(address, DEAL))).to.eql([
      'https://a.test/?spider-deal=spider.4.4242',
      'https://a.test/p?q=a%20b&flag&spider-deal=spider.4.4242#top',
      undefined,
      undefined,
    ]);
  });

  it('leaves out the reader’s trackers, and an earlier deal after a #', () => {
    const links = {
      '?fbclid=Iw0&utm_source=news&UTM_Medium=mail': '?DEAL',
      '?p=12&gclid=1&_gl=1*x&msclkid=2&mc_eid=3&_hsenc=4&source=archive': '?p=12&source=archive&DEAL',
      '?utmost=1&my_fbclid=2#a?b': '?utmost=1&my_fbclid=2&DEAL#a?b',
      '#/games?tab=2&utm_campaign=x&spider-deal=spider.1.1': '?DEAL#/games?tab=2',
      '#/games?spider-deal=spider.1.1': '?DEAL#/games',
      '#spider-deal=spider.1.1': '?DEAL',
    };
    for (const [end, shared] of Object.entries(links)) {
      const link = `https://a.test/${shared.replace('DEAL', 'spider-deal=spider.4.4242')}`;
      expect(makeLink(`https://a.test/${end}`, DEAL)).to.equal(link);
    }
  });

  it('is read with the punctuation that a chat adds, and otherwise names its fault', () => {
    for (const text of ['spider.4.4242', 'Spider.4.4242).', ' spider.4.004242,']) expect(parseLink(text)).to.eql(DEAL);
    const bad = ['', 'spider.4', 'spider.4.42.42', 'klondike.4.1', 'spider.3.1', 'spider.4.x', 'spider.4.2147483648'];
    const faults = ['Shape', 'Shape', 'Shape', 'Variant', 'Suits', 'Number', 'Number'];
    expect(bad.map(parseLink)).to.eql(faults.map((fault) => `link${fault}`));
  });

  it('opens its deal over a game under way, which is kept, as is its own', async () => {
    const home = await openGame();
    home.game.play('deal');
    home.close();
    const page = await openGame('', linkTo('spider.4.4242'));
    expect(page.game.state).to.include(DEAL);
    page.game.play('deal');
    await page.game.newGame();
    expect(page.game.profile.results.map(({ outcome }) => outcome)).to.eql(['open', 'open']);
    expect((await openGame('', linkTo('spider.4.4242'))).game.state).to.include({ ...DEAL, moves: 1 });
  });

  it('goes to the first game that lets the player choose a deal', async () => {
    const page = await openGame('seed=1 controls=undo', linkTo('spider.4.4242'));
    for (const seed of [2, 3]) await addGame(page, { seed });
    expect(page.games.map(({ state }) => state.seed)).to.eql([1, 4242, 3]);
  });

  it('counts as a daily deal of the page, today’s or an earlier one', async (t) => {
    t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2026-12-25T12:00Z') });
    for (const [day, difficulty] of Object.entries({ '2026-12-25': 'medium', '2026-12-07': 'easy' })) {
      const seed = gradedDeal({ difficulty: 'weekly', suits: 2, day });
      const { game } = await openGame('seed=daily difficulty=weekly timezone=UTC', linkTo(`spider.2.${seed}`));
      expect(game.state).to.include({ day, difficulty, seed, suits: 2 });
    }
  });

  it('that is malformed is told of once, and changes nothing', async () => {
    const page = await openGame('seed=7', linkTo('spider.3.1'));
    const other = await addGame(page, { seed: 8 });
    expect([page.game.state.seed, page.game.reports, other.reports]).to.eql([
      7,
      ['The deal in this link could not be opened. The link’s suit count is not 1, 2 or 4.'],
      [],
    ]);
  });
});
