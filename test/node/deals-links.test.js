import { describe, it } from 'node:test';
import { gradedDeal } from '../../src/features/catalogue/catalogue.js';
import { parseLink } from '../../src/core/deals/links.js';
import { makeLink, publicAddress } from '../../src/shared/share/link.js';
import { addGame, expect, openGame } from '../support/headless.js';

const DEAL = { variant: 'spider', suits: 4, seed: 4242 };
const linkTo = (code) => ({ address: `http://127.0.0.1/?spider-deal=${code}` });

describe('a deal link', () => {
  function linkOn(URL, canonical) {
    const address = publicAddress({ URL, querySelector: () => canonical && { href: canonical } });
    return address && makeLink(address, 'spider-deal', 'spider.4.4242').replace('spider-deal=spider.4.4242', 'DEAL');
  }

  it('has the page’s path and a router’s, and nothing that may be the reader’s', () => {
    const links = {
      '': '?DEAL',
      '?token=secret&utm_source=news&spider-deal=spider.1.1#top': '?DEAL',
      '#access_token=secret': '?DEAL',
      ';jsessionid=secret': '?DEAL',
      '#/games/spider?token=secret': '?DEAL#/games/spider',
      '#!/games&spider-deal=spider.1.1': '?DEAL#!/games',
      '#/access_token=se/cret&state=1': '?DEAL#/',
      '#/games#id_token=secret': '?DEAL#/games',
    };
    for (const [end, shared] of Object.entries(links)) {
      expect(linkOn(`https://ann:secret@a.test/p${end}`)).to.equal(`https://a.test/p${shared}`);
    }
    expect(['file:///a', 'about:srcdoc'].map((address) => linkOn(address))).to.eql([undefined, undefined]);
  });

  it('keeps the parameters that the canonical link has too, as they are spelt', () => {
    const address = 'https://a.test/?token=1&q=a%20b&flag&spider-deal=spider.1.1&spider-puzzle=2027-01-01';
    const canonical = 'https://b.test/other?flag&q=a+b&page=2&spider-deal=spider.1.1#?token=1';
    expect(linkOn(address, canonical)).to.equal('https://a.test/?q=a%20b&flag&DEAL');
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
