// The daily deal, its calendar, typed deals and deal links, as a player meets them.
import { gradedDeal } from '../../dist/lib/graded-deals.js';
import { dealNumber } from '../../dist/lib/engine/seed.js';
import {
  atDate,
  buttonOf,
  choiceName,
  choose,
  deepAll,
  dialogOf,
  dialogText,
  expect,
  focusIn,
  holdLongTimers,
  itNeeds,
  keys,
  openGame,
  openPage,
  playAll,
  press,
  ready,
  setDate,
  setTimeZone,
  shownText,
  submit,
  unfold,
  until,
  untilDialog,
  untilMessage,
  winOf,
} from '../support/api.js';
import { openStillGame } from '../support/api/still-game.js';
import { manyResults, statisticsFile } from '../support/results.js';

const PUBLISHER = 'seed="daily" suits="2" difficulty="weekly" timezone="Europe/London"';
const FRIDAY = atDate('2026-12-25T20:30Z');

const markedDays = (game) =>
  deepAll(dialogOf(game), '[role=grid] button')
    .map(({ ariaLabel }) => ariaLabel)
    .filter((label) => /won|under way/.test(label));

describe('the daily deal', () => {
  itNeeds('timeZone')('is the same in Los Angeles and Auckland, and goes by its date and grade', async () => {
    for (const zone of ['America/Los_Angeles', 'Pacific/Auckland']) {
      await setTimeZone(zone);
      const { game } = await openGame(PUBLISHER, FRIDAY);
      const seed = gradedDeal({ difficulty: 'medium', suits: 2, day: '2026-12-25' });
      expect(game.state).to.include({ seed, day: '2026-12-25', difficulty: 'medium' });
      expect(shownText(game)).to.contain('Dec 25, 2026 · Medium').and.not.contain(`Deal ${seed}`);
    }
  });

  it('has the default, and one warning each, for a bad timezone or difficulty', async () => {
    const page = await openGame('seed="daily" timezone="London" difficulty="evil"');
    expect([page.game.timezone, page.game.difficulty, page.game.state.difficulty]).to.eql([null, null, null]);
    expect(page.warnings.map((text) => /(\w+): expected/.exec(text)[1])).to.eql(['timezone', 'difficulty']);
    Object.assign(page.game, { timezone: ' america/new york ', difficulty: 'HARD' });
    expect([page.game.timezone, page.game.difficulty, page.warnings.length]).to.eql(['america/new_york', 'hard', 2]);
  });

  it('is not dealt for a seed that only looks like a date, which warns', async () => {
    const page = await openGame('seed="2026-13-5"');
    expect(page.game.state).to.include({ day: null, seed: dealNumber('2026-13-5') });
    for (const seed of ['2026-12-05', '2026/12/05', '5.12.2026', '2026-02-30', 'a-b-c', 12]) page.game.seed = seed;
    expect(page.warnings.map((text) => /"(.*)" is dealt as a word.*YYYY-MM-DD/.exec(text)[1])).to.eql([
      ...['2026-13-5', '2026/12/05', '5.12.2026', '2026-02-30'],
    ]);
  });

  it('shows the streak when it is won, and when the next one comes', async () => {
    const { game, document } = await openStillGame(
      'seed="daily" variant="spiderette" difficulty="easy" timezone="Europe/London"',
      FRIDAY,
    );
    game.importStats(statisticsFile(manyResults(1, { day: '2026-12-24' })));
    const helper = Object.assign(document.createElement('spider-solitaire'), { storage: 'none' });
    helper.load(game.record);
    playAll(game, (await helper.solve({ timeMs: 40_000 })).actions);
    await untilDialog(game, 'Daily streak: 2 days');
    expect(dialogText(game)).to.contain('Next deal in 3 h 30 min');
    expect(game.stats.daily).to.eql({ streak: 2, bestStreak: 2 });
  });
});

describe('the calendar', () => {
  it('tells won, won late and under way apart, and plays a past day by pointer', async () => {
    const { game } = await openGame(PUBLISHER, FRIDAY);
    const [won] = manyResults(1, { day: '2026-12-02' });
    game.importStats(statisticsFile([won, { ...won, id: 'late', day: '2026-12-03', late: true }]));
    await press(game, 'Choose a deal', 'December 7, 2026');
    expect(game.state).to.include({ day: '2026-12-07', difficulty: 'easy', suits: 2 });
    game.play('deal');
    await press(game, 'Choose a deal');
    expect(markedDays(game)).to.eql([
      'December 2, 2026, won',
      'December 3, 2026, won late',
      'December 7, 2026, under way',
    ]);
    expect(deepAll(dialogOf(game), '[role=grid] button:disabled').length).to.equal(6);
  });

  it('plays a past day by keyboard, across months and never into the future', async () => {
    const { game, document } = await openGame(PUBLISHER, FRIDAY);
    await press(game, 'Choose a deal');
    while (!focusIn(document).ariaCurrent) await keys.press('Tab');
    const visited = [];
    for (const key of ['ArrowRight', 'ArrowUp', 'PageUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowLeft']) {
      await keys.press(key);
      visited.push(focusIn(document).ariaLabel.replace(/(...)\w* (\d+).*/, '$1 $2'));
    }
    expect(visited).to.eql(['Dec 25', 'Dec 18', 'Nov 18', 'Nov 11', 'Nov 4', 'Oct 28', 'Oct 27']);
    await keys.press('Enter');
    expect(game.state.day).to.equal('2026-10-27');
  });

  it('has a Gregorian heading in Persian, and arrows that point outwards', async () => {
    const { game } = await openGame('', { ...FRIDAY, html: 'lang="fa" dir="rtl"' });
    game.strings = { title: 'عنکبوت' };
    await press(game, 'Choose a deal');
    expect(dialogText(game)).to.contain('دسامبر');
    const [previous, next] = deepAll(dialogOf(game), '.calendar .field svg');
    expect(previous.getBoundingClientRect().x).to.be.above(next.getBoundingClientRect().x);
    expect(getComputedStyle(previous).scale).to.equal('-1 1');
  });
});

describe('Choose a deal', () => {
  it('says what each variant is, and deals at the picked difficulty until Any is picked', async () => {
    const { game } = await openGame();
    await press(game, 'Choose a deal');
    (await unfold(game, 'select')).focus();
    await keys.press('ArrowDown');
    await keys.press('ArrowDown');
    await untilDialog(game, 'one deck, and seven columns of one to seven cards');
    await choose(game, 'Hard');
    await press(game, 'Random deal', 'New game');
    expect(game.state).to.include({ variant: 'spiderette', difficulty: 'hard' });
    await press(game, 'Choose a deal');
    await choose(game, 'Any');
    await press(game, 'Random deal');
    expect(game.state.difficulty).to.equal(null);
  });

  it('keeps the picked grade past today’s deal and a reload, but not for a page with a grade of its own', async () => {
    const page = await openGame('', FRIDAY);
    await press(page.game, 'Choose a deal');
    await choose(page.game, 'Hard');
    await press(page.game, 'Today’s deal');
    expect(page.game.state).to.include({ day: '2026-12-25', difficulty: null });
    await page.reload();
    await press(page.game, 'New game');
    expect(page.game.state).to.include({ day: null, difficulty: 'hard' });
    expect((await openGame('difficulty="easy"')).game.state.difficulty).to.equal('easy');
  });

  it('offers the next day’s deal once it has been open over midnight', async () => {
    const page = await openGame('timezone="UTC"', FRIDAY);
    await press(page.game, 'Choose a deal');
    const timers = holdLongTimers(page);
    page.document.dispatchEvent(new Event('visibilitychange'));
    await page.game.updateComplete;
    setDate(page, '2026-12-26T00:01Z');
    timers.fire();
    await untilDialog(page.game, 'Today’s deal Dec 26');
  });

  it('does not call it a loss to give up a custom layout', async () => {
    const { game } = await openGame();
    await game.newGame({ layout: { columns: ['2S | KS QS JS TS 9S', '| 8S 7S 6S', '3S | 5S 4S', ''], stock: 'AS' } });
    game.play({ from: 1, to: 0, count: 3 });
    await press(game, 'New game');
    expect(dialogText(game)).to.contain('Give up this game?').and.not.contain('loss');
  });

  it('has one choice of difficulty, which starts at the page’s', async () => {
    const offered = [];
    const oneDeck = 'seed="7" variant="spiderette"';
    for (const attributes of ['seed="7"', 'seed="7" winnable', oneDeck, `${oneDeck} winnable`, PUBLISHER]) {
      const { game } = await openGame(attributes, FRIDAY);
      await press(game, 'Choose a deal');
      const levels = deepAll(dialogOf(game), '[aria-label^=Difficulty] label');
      offered.push(levels.map((label) => (label.control.checked ? '>' : '') + choiceName(label)).join(' '));
    }
    expect(offered).to.eql([
      ...['>Any Easy Medium Hard', '>Any Easy Medium Hard'],
      ...['>Any Winnable Easy Medium Hard', 'Any >Winnable Easy Medium Hard', 'Easy >Medium Hard'],
    ]);
  });

  it('folds away variants and typed deals, and Any with two decks leaves `winnable` in force', async () => {
    const { game } = await openGame('seed="7" winnable');
    await press(game, 'Choose a deal');
    expect(dialogText(game))
      .to.contain('Other kinds of Spider Type a deal')
      .and.not.match(/Spiderette|Deal number/);
    await choose(game, 'Hard');
    await choose(game, 'Any');
    await untilDialog(game, 'Winnable deals only');
  });

  for (const [width, height] of [
    [375, 667],
    [600, 380],
    [1280, 800],
  ]) {
    it(`shows today’s deal and a game under way with no scrolling, and reaches the calendar, at ${width} px`, async () => {
      const { game } = await openGame(`${PUBLISHER} style="position: fixed; inset: 0; height: 100%"`, {
        ...FRIDAY,
        width,
        height,
      });
      game.play('deal');
      await press(game, 'Choose a deal');
      expect(dialogText(game)).to.contain('Today’s deal Dec 25, 2026 · Medium · Spider · 2 suits Under way');
      for (const name of ['Today’s deal', /1 move$/]) {
        expect(buttonOf(game, name).getBoundingClientRect().bottom).to.be.below(
          dialogOf(game).getBoundingClientRect().bottom,
        );
      }
      if (width < 1280) await unfold(game, '.calendar');
      await press(game, 'December 7, 2026');
      expect(game.state.day).to.equal('2026-12-07');
    });
  }

  it('takes back the caption and the shared text of a game in another language', async () => {
    const head = `${FRIDAY.head}<script src="/dist/locales/de.js"></script>`;
    const { game: friend } = await openGame(`${PUBLISHER} variant="spiderette" lang="de" storage="none"`, { head });
    const texts = [friend.shadowRoot.querySelector('.foot').innerText];
    friend.addEventListener('spider-share', (event) => (texts.push(event.detail.text), event.preventDefault()));
    friend.command('share');
    expect(texts.map((text) => /25\.12\.2026.*Mittel/.test(text))).to.eql([true, true]);
    for (const text of texts) {
      const { game } = await openGame('storage="none"', FRIDAY);
      await press(game, 'Choose a deal');
      await submit(game, text);
      expect(game.state.layout).to.eql(friend.state.layout);
    }
  });

  it('deals a pasted table of cards, once it is whole', async () => {
    const { game, window } = await openGame('seed="7" suits="4"');
    const { layout } = game.state;
    await press(game, 'Choose a deal');
    const field = await unfold(game, '[type=text]');
    function paste(lines) {
      const clipboardData = new window.DataTransfer();
      clipboardData.setData('text/plain', lines.join('\r\n'));
      field.focus();
      field.select();
      // Firefox drops the data that a script gives to a ClipboardEvent.
      const event = new window.Event('paste', { bubbles: true, cancelable: true });
      field.dispatchEvent(Object.assign(event, { clipboardData }));
    }
    paste(layout.columns);
    await untilDialog(game, 'These cards are missing');
    paste([...layout.columns, layout.stock]);
    await untilDialog(game, 'A custom layout. Columns: 10');
    await keys.press('Enter');
    expect(game.state).to.deep.include({ seed: null, layout });
  });

  it('shows what it understands of the typed text before it deals', async () => {
    const { game } = await openGame();
    await press(game, 'Choose a deal');
    (await unfold(game, '[type=text]')).focus();
    for (const key of 'web') await keys.press(key);
    await untilDialog(game, 'The deal for the word “web”');
    await submit(game, 'Deal #1,234');
    expect(game.state.seed).to.equal(1234);
  });

  it('asks which date is meant, and deals nothing for one that does not exist', async () => {
    const { game } = await openGame('seed="7"', FRIDAY);
    await press(game, 'Choose a deal');
    await submit(game, '30.2.2026');
    await untilDialog(game, 'There is no such date');
    await submit(game, '1/5/2026');
    expect(game.state.seed).to.equal(7);
    await press(game, 'January 5, 2026');
    expect(game.state.day).to.equal('2026-01-05');
  });

  it('resumes the deal on the table when its number is typed', async () => {
    const { game } = await openGame();
    await game.newGame({ seed: 12 });
    game.load({ ...game.record, actions: ['deal'], assisted: true });
    await press(game, 'Choose a deal');
    await submit(game, '12');
    await until(() => !dialogOf(game));
    expect(game.state).to.include({ seed: 12, moves: 1, assisted: true });
  });
});

describe('a deal link', () => {
  async function share({ game, window }) {
    const shared = new Promise((value) => Object.defineProperty(window.navigator, 'share', { value }));
    await press(game, 'Share');
    return shared;
  }

  async function reload(page) {
    const { game } = page;
    page.window.location.reload();
    await ready(await until(() => page.game !== game && page.game));
  }

  it('gives a friend with a fresh profile the same cards, once', async () => {
    const page = await openGame('suits="4"');
    await page.game.newGame({ seed: 523_310 });
    const { layout } = page.game.state;
    const { url } = await share(page);
    expect(url).to.equal(`${page.window.location.href}?spider-deal=spider.4.523310`);
    page.close();
    localStorage.clear();
    const friend = await openPage();
    await friend.goTo(url);
    await reload(friend);
    expect(friend.game.state.layout).to.eql(layout);
    await press(friend.game, 'New game');
    await reload(friend);
    expect(friend.game.state.seed).not.to.equal(523_310);
  });

  it('offers today’s deal beside the linked one, also after a reload once that is won', async () => {
    const { variant, suits, seed, actions } = winOf();
    const page = await openGame('seed="daily"', FRIDAY);
    await page.goTo(`${page.frame.src}?spider-deal=${variant}.${suits}.${seed}`);
    await untilMessage(page.game, 'today’s');
    playAll(page.game, actions);
    await reload(page);
    await untilMessage(page.game, 'Won in');
    await press(page.game, 'Close', 'Today’s deal');
    expect(page.game.state).to.include({ day: '2026-12-25', moves: 0 });
  });

  it('that is malformed names its cause, and the game under way stays', async () => {
    const page = await openGame();
    page.game.play('deal');
    await page.goTo(`${page.frame.src}?spider-deal=spider.3.1`);
    await untilMessage(page.game, 'suit count is not 1, 2 or 4');
    expect(page.game.state.moves).to.equal(1);
  });

  it('is told in words where the page has no address, and the deal box takes those', async () => {
    const body =
      '<iframe width=900 height=700 srcdoc="<script src=/dist/spider-solitaire.js></script><spider-solitaire suits=2 seed=9>">';
    const page = await openPage({ body: `${body}</iframe>`, script: false });
    const window = page.window.frames[0];
    const game = await ready(window.document.querySelector('spider-solitaire'));
    const shared = await share({ game, window });
    expect(Object.keys(shared)).to.eql(['text']);
    expect(shared.text).to.contain('open “Choose a deal” and type spider.2.9');
    const other = await openGame('storage="none"');
    await press(other.game, 'Choose a deal');
    await submit(other.game, 'spider.2.9');
    expect(other.game.state.layout).to.eql(game.state.layout);
  });
});
