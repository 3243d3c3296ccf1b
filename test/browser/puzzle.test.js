import { addDays, today } from '../../dist/lib/core/deals/days.js';
import { dailyPuzzle } from '../../dist/lib/puzzle-engine/index.js';
import {
  axeViolations,
  buttonOf,
  deepAll,
  dragAction,
  dragActions,
  expect,
  itNeeds,
  keys,
  messageOf,
  mouse,
  openPage,
  ready,
  SCRIPT,
  settle,
  shownCards,
  tapCard,
  touch,
  until,
} from '../support/browser.js';
import { startTestClock, TEST_CLOCK } from '../support/clock.js';
import { MOVE, setUp } from '../support/positions.js';
import { firstOf } from '../support/quick.js';

const PUZZLE_SCRIPT = '/dist/spider-puzzle.js';
const LAZY_SCRIPT = '/dist/lazy/spider-solitaire.js';
const HEAD = `<style>body { margin: 0; --spider-duration: 0s }</style><script>${TEST_CLOCK}</script>`;

startTestClock();

/** Par is 2: the nine and eight onto the ten, and the five onto the six. */
const OWN = {
  goal: 'empty-column',
  layout: { columns: ['5S 9S 8S', 'KS | 6S', 'QS | TS', 'JS | 7S'], stock: '4S 3S 2S AS' },
};
const move = (from, to, count = 1) => ({ from, to, count });
const OWN_SOLUTION = [move(0, 2, 2), move(0, 1)];

async function puzzleIn(page) {
  const puzzle = page.document.querySelector('spider-puzzle');
  await settle(puzzle);
  return puzzle;
}

async function openPuzzle(attributes = '', options = {}) {
  const body = `<spider-puzzle ${attributes}></spider-puzzle>`;
  const page = await openPage({ body, head: HEAD, script: PUZZLE_SCRIPT, width: 375, height: 667, ...options });
  const solved = [];
  page.document.addEventListener('spider-solved', ({ detail }) => solved.push({ ...detail }));
  return { page, solved, puzzle: await puzzleIn(page) };
}

async function openOwn(own = OWN, attributes = '') {
  const opened = await openPuzzle(attributes);
  opened.puzzle.puzzle = own;
  await settle(opened.puzzle);
  return opened;
}

async function drag(puzzle, moves, options) {
  for (const each of moves) await dragAction(puzzle, each, options);
}

async function press(puzzle, name) {
  await mouse.click(buttonOf(puzzle, name));
  await settle(puzzle);
}

async function reload(page) {
  await page.reload();
  return puzzleIn(page);
}

const textOf = (puzzle, selector) => puzzle.shadowRoot.querySelector(selector).textContent;
const noteOf = (puzzle) => puzzle.shadowRoot.querySelector('.note p')?.textContent;
const DAY_MS = 86_400_000;
const litCards = (puzzle) => deepAll(puzzle, '.hinted').map((element) => element.dataset.card ?? 'a column');
const storeDay = (day, progress) =>
  localStorage.setItem(`spider-solitaire:default:puzzle:${day}`, JSON.stringify(progress));

describe('today’s puzzle', () => {
  const { solution, par } = dailyPuzzle(today());

  it('is solved by dragging, and keeps its moves, result and streak over a reload', async () => {
    for (const back of [1, 2])
      storeDay(addDays(today(), -back), { v: 1, tries: 1, help: 'none', log: '', inStreak: true });
    const { page, puzzle } = await openPuzzle();
    expect(textOf(puzzle, '.goal')).to.contain(`in ${par} moves`);
    await drag(puzzle, solution.slice(0, 1));
    const resumed = await reload(page);
    expect(textOf(resumed, '.counter b')).to.equal(`1 of ${par}`);

    const solved = [];
    page.document.addEventListener('spider-solved', ({ detail }) => solved.push({ ...detail }));
    await drag(resumed, solution.slice(1));
    expect(solved).to.eql([{ moves: par, par, tries: 1, day: today() }]);
    const result = `Perfect! Solved in ${par} moves. 1 try · Streak: 3 days`;
    expect(messageOf(resumed)).to.equal(result);
    expect(messageOf(await reload(page))).to.equal(result);
    expect([...page.errors, ...page.warnings]).to.eql([]);
  });

  it('shares a result that names no card, with the page’s address', async () => {
    const { page, puzzle } = await openPuzzle();
    let shared;
    page.window.navigator.share = async (data) => void (shared = data);
    await drag(puzzle, solution);
    await press(puzzle, 'Share');
    const [headline, ...rest] = shared.text.split('\n');
    expect(headline).to.match(
      new RegExp(`^Spider puzzle · \\w+ \\d+, \\d+: solved in ${par} moves \\(best possible: ${par}\\)\\.$`),
    );
    expect(rest).to.eql(['🟩'.repeat(par), '1 try · Streak: 1 day']);
    expect(shared.url).to.equal(`${page.window.location.href}?spider-puzzle=${today()}`);
    expect([messageOf(puzzle).endsWith('Streak: 1 day'), noteOf(puzzle)]).to.eql([
      true,
      'You can also copy it, to paste anywhere.',
    ]);
    page.document.addEventListener('spider-share', ({ detail }) => (detail.url = 'https://a.test/article'));
    await press(puzzle, 'Share');
    expect(shared.url).to.equal('https://a.test/article');
  });

  it('leads back to past days, which add nothing to the streak, and not on to tomorrow', async () => {
    const yesterday = addDays(today(), -1);
    const { puzzle, solved } = await openPuzzle();
    expect(buttonOf(puzzle, 'The day after').ariaDisabled).to.equal('true');
    await press(puzzle, 'The day before');
    await drag(puzzle, dailyPuzzle(yesterday).solution);
    expect(solved[0].day).to.equal(yesterday);
    await press(puzzle, 'The day after');
    await drag(puzzle, solution);
    expect(messageOf(puzzle)).to.contain('Streak: 1 day');
  });

  it('remembers a nudge and a watched solution over a reload', async () => {
    const { page, puzzle } = await openPuzzle();
    await press(puzzle, 'Nudge');
    const nudged = await reload(page);
    await press(nudged, 'Solution');
    expect(noteOf(nudged)).to.contain('won’t count for your streak');
    await press(nudged, 'Watch anyway');
    const again = await reload(page);
    let shared;
    page.window.navigator.share = async (data) => void (shared = data);
    await press(again, 'Share');
    expect(shared.text).to.match(/: I watched the solution\.$/);
    await drag(again, solution);
    expect(messageOf(again)).to.equal(`Solved in ${par} moves. 1 try · After watching the solution`);
  });

  itNeeds('touch')('takes a second press on Nudge for no press on Solution', async () => {
    for (const pressTwice of [
      (nudge) => touch.tapTwice(nudge, 450),
      (nudge) => (nudge.focus(), keys.pressTwice('Enter', 450)),
    ]) {
      const { puzzle } = await openPuzzle('storage="none"');
      await pressTwice(buttonOf(puzzle, 'Nudge'));
      await settle(puzzle);
      expect([messageOf(puzzle).slice(0, 10), noteOf(puzzle)]).to.eql(['Start with', undefined]);
    }
  });

  it('is still there after midnight and a reload, once it is begun, and counts', async () => {
    const yesterday = addDays(today(), -1);
    const frozen = await (await fetch('/test/frozen/puzzle-begun-v1.json')).json();
    storeDay(yesterday, { ...frozen, begunOn: yesterday });
    const { puzzle, solved } = await openPuzzle();
    expect(noteOf(puzzle)).to.equal('This is not today’s puzzle.');
    await drag(puzzle, dailyPuzzle(yesterday).solution);
    await press(puzzle, 'Today’s puzzle');
    await drag(puzzle, solution);
    expect([solved.map(({ day }) => day), messageOf(puzzle).split(' · ')[1]]).to.eql([
      [yesterday, today()],
      'Streak: 2 days',
    ]);
  });

  it('adds nothing to the streak if it is finished two days later', async () => {
    const { page, puzzle } = await openPuzzle();
    await drag(puzzle, solution.slice(0, 1));
    page.window.Date.now = () => Date.now() + 2 * DAY_MS;
    await drag(puzzle, solution.slice(1));
    expect(JSON.parse(localStorage[`spider-solitaire:default:puzzle:${today()}`]).inStreak).to.equal(false);
  });

  it('offers the next one at midnight', async () => {
    const { page, puzzle } = await openPuzzle();
    const timers = [];
    const { setTimeout } = page.window;
    page.window.setTimeout = (run, ms) => (ms >= 60_000 ? timers.push(run) : setTimeout(run, ms));
    page.document.body.append(puzzle);
    page.window.Date.now = () => Date.now() + DAY_MS;
    timers.at(-1)();
    await settle(puzzle);
    expect(buttonOf(puzzle, 'The day after').ariaDisabled).to.equal('false');
    await press(puzzle, 'Today’s puzzle');
    expect([noteOf(puzzle), buttonOf(puzzle, 'The day after').ariaDisabled]).to.eql([undefined, 'true']);
  });

  it('has a stand-in when the clock is in 1969', async () => {
    const { page, puzzle } = await openPuzzle();
    page.window.Date.now = () => -3 * DAY_MS;
    puzzle.storage = 'other';
    await settle(puzzle);
    expect([shownCards(puzzle).length, page.errors]).to.eql([10, []]);
  });

  it('says so if the result can’t be saved, and stores nothing with storage="none"', async () => {
    const { page, puzzle } = await openPuzzle('storage="none"');
    await drag(puzzle, solution);
    expect(Object.keys(localStorage)).to.eql([]);
    const { setItem } = page.window.Storage.prototype;
    page.window.Storage.prototype.setItem = () => {
      throw new Error('full');
    };
    puzzle.storage = 'default';
    await drag(puzzle, solution);
    expect(messageOf(puzzle)).to.contain('can’t save your result');
    page.window.Storage.prototype.setItem = setItem;
    await page.reload();
    page.document.querySelector('spider-puzzle').storage = 'default';
    expect(messageOf(await puzzleIn(page))).to.contain('Streak: 1 day');
  });

  it('gives way to the next day’s in a tab that is left open, unless a try is under way', async () => {
    const { page, puzzle } = await openPuzzle();
    const caption = textOf(puzzle, '.caption');
    const comeBack = () => page.document.dispatchEvent(new Event('visibilitychange')) && settle(puzzle);
    await drag(puzzle, solution.slice(0, 1));
    page.window.Date.now = () => Date.now() + DAY_MS;
    await comeBack();
    await drag(puzzle, solution.slice(1));
    expect([textOf(puzzle, '.caption'), messageOf(puzzle).split(' · ')[1]]).to.eql([caption, 'Streak: 1 day']);
    await comeBack();
    expect(textOf(puzzle, '.caption')).not.to.equal(caption);
    expect(textOf(puzzle, '.counter b')).to.match(/^0 of/);
  });

  it('starts afresh if what is stored is damaged', async () => {
    storeDay(today(), { v: 1, tries: 'many' });
    const { puzzle, solved } = await openPuzzle();
    await drag(puzzle, solution);
    expect(solved[0].tries).to.equal(1);
  });

  it('takes up a result from another tab', async () => {
    const other = await openPuzzle();
    await drag((await openPuzzle()).puzzle, solution);
    await until(() => messageOf(other.puzzle).startsWith('Perfect!'), 'the result');
    expect(other.solved).to.eql([]);
  });
});

it('opens the progress that the first release stored', async () => {
  storeDay('2026-12-01', await (await fetch('/test/frozen/puzzle-v1.json')).json());
  const { puzzle } = await openPuzzle('day="2026-12-01"');
  expect(textOf(puzzle, '.counter b')).to.equal('3 of 3');
  expect(messageOf(puzzle)).to.equal('Perfect! Solved in 3 moves. 2 tries · With a nudge');
});

describe('a link to a puzzle', () => {
  async function follow(text) {
    const body = '<div style="height: 3000px"></div><spider-puzzle></spider-puzzle>';
    const { page } = await openPuzzle('', { body });
    await page.goTo(`${page.frame.src}?spider-puzzle=${text}`);
    return { page, puzzle: await puzzleIn(page) };
  }

  it('opens its day, in view, with today’s on offer', async () => {
    const { page, puzzle } = await follow('2026-12-01).');
    await until(() => page.window.scrollY > 2000, 'the puzzle to come into view');
    expect([textOf(puzzle, '.caption'), !!buttonOf(puzzle, 'Today’s puzzle')]).to.eql([
      'Spider puzzle · Tue, Dec 1',
      true,
    ]);
  });

  it('gives way to the day that the player goes to, over a reload too, until it is followed again', async () => {
    const { page, puzzle } = await follow('2026-12-01');
    await press(puzzle, 'The day after');
    const reloaded = await reload(page);
    expect(textOf(reloaded, '.caption')).to.contain('Dec 2');
    await page.goTo(page.frame.src);
    await page.goTo(`${page.frame.src}?spider-puzzle=2026-12-01`);
    await press(await puzzleIn(page), 'Today’s puzzle');
    expect(buttonOf(await reload(page), 'The day after').ariaDisabled).to.equal('true');
  });

  it('is followed when a router pushes it', async () => {
    const { page, puzzle } = await openPuzzle();
    page.window.history.pushState(null, '', '?spider-puzzle=2026-12-01');
    await until(() => textOf(puzzle, '.caption').endsWith('Dec 1'), 'the link’s day');
  });

  it('says why if its day has not come, or is no date', async () => {
    const { page, puzzle } = await follow(addDays(today(), 1));
    expect([noteOf(puzzle), buttonOf(puzzle, 'The day after').ariaDisabled]).to.eql([
      'The puzzle in this link is not out yet.',
      'true',
    ]);
    page.window.location.hash = 'spider-puzzle=2026-02-30';
    await until(() => noteOf(puzzle).includes('can’t be read'), 'the reason');
  });
});

describe('the day attribute', () => {
  it('reads a date as people type it, and stays on it', async () => {
    const { page, puzzle } = await openPuzzle('day=" ２０２７/1/5 "');
    expect(puzzle.day).to.equal('2027-01-05');
    expect(textOf(puzzle, '.caption')).to.equal('Spider puzzle · Tue, Jan 5');
    expect(buttonOf(puzzle, 'The day before')).to.equal(undefined);
    puzzle.day = '2027-02-30';
    expect(puzzle.day).to.equal('daily');
    expect(page.warnings.join()).to.contain('<spider-puzzle> day: expected daily, or a date');
    puzzle.strings = { nothing: 'x' };
    expect(page.warnings.at(-1)).to.contain('<spider-puzzle> strings');
  });

  it('follows the time zone', async () => {
    const days = [];
    for (const zone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
      const { puzzle, solved } = await openPuzzle(`timezone="${zone}"`);
      await drag(puzzle, dailyPuzzle(today(zone)).solution);
      days.push(solved[0].day);
    }
    expect(days[0] > days[1]).to.equal(true);
  });
});

describe('a try', () => {
  it('can be made by taps, or by keys, and is spoken', async () => {
    const { puzzle, solved } = await openOwn();
    await tapCard(puzzle, 0, -2);
    expect(textOf(puzzle, '[role=status]')).to.contain('Moved 9 of spades down to 8 of spades to column 3.');
    await keys.press('u');
    puzzle.focus();
    await keys.press(
      'Home',
      'ArrowUp',
      'Enter',
      'ArrowRight',
      'ArrowRight',
      'Enter',
      'Home',
      'Enter',
      'ArrowRight',
      'Enter',
    );
    expect(solved).to.eql([{ moves: 2, par: 2, tries: 1, day: null }]);
    expect(textOf(puzzle, '[role=status]')).to.contain('Perfect!');
  });

  itNeeds('touch')('can be made with a finger', async () => {
    const { puzzle, solved } = await openOwn();
    await drag(puzzle, OWN_SOLUTION, { pointer: touch });
    expect(solved).to.have.length(1);
  });

  it('never shows a card that it uncovers early, counts if longer than par, and invites another', async () => {
    const { page, puzzle, solved } = await openOwn();
    await drag(puzzle, [move(3, 0)]);
    expect(shownCards(puzzle)[3]).to.eql([null]);
    expect(messageOf(puzzle)).to.contain('stays face down');
    expect(await axeViolations(page, 'spider-puzzle')).to.eql([]);
    // The hidden card is a jack, which would take the ten.
    await drag(puzzle, [move(2, 3)]);
    expect(textOf(puzzle, '.counter b')).to.equal('1 of 2');

    await drag(puzzle, [move(0, 2, 3), move(0, 1)]);
    expect(messageOf(puzzle)).to.equal('Solved in 3 moves. Can you do it in 2? 1 try');
    await press(puzzle, 'Start again');
    await drag(puzzle, OWN_SOLUTION);
    expect(solved.map(({ moves, tries }) => [moves, tries])).to.eql([
      [3, 1],
      [2, 2],
    ]);
  });

  it('can have a nudge, which lights only the first cards, and then the solution, which solves nothing', async () => {
    const { puzzle, solved } = await openOwn();
    await mouse.doubleClick(buttonOf(puzzle, 'Nudge'));
    await settle(puzzle);
    expect(litCards(puzzle)).to.eql(['9S', '8S']);
    await mouse.click(puzzle.shadowRoot.querySelector('.goal'));
    await press(puzzle, 'Solution');
    await until(() => messageOf(puzzle).startsWith('You watched the solution.'), 'the end of the solution');
    await settle(puzzle);
    expect(shownCards(puzzle)[0]).to.eql([]);
    expect(solved).to.eql([]);
  });

  it('outlasts Space, H and ?, and is over once every move is undone', async () => {
    const { puzzle, solved } = await openOwn();
    await drag(puzzle, [move(3, 0), move(0, 2, 3)]);
    puzzle.focus();
    await keys.press('Home', 'Space');
    expect(textOf(puzzle, '[role=status]')).to.contain('Picked up');
    await keys.press('Escape', 'h', '?');
    await settle(puzzle);
    expect([textOf(puzzle, '.counter b'), messageOf(puzzle)]).to.eql([
      '2 of 2',
      'Start again, with the 9 of spades down to 8 of spades in column 1.',
    ]);
    expect(noteOf(puzzle)).to.contain('H: nudge');
    await keys.press('u', 'u');
    await drag(puzzle, OWN_SOLUTION);
    expect(solved[0].tries).to.equal(2);
  });

  it('goes on when a framework sets an equal puzzle again', async () => {
    const { puzzle } = await openOwn();
    await drag(puzzle, OWN_SOLUTION.slice(0, 1));
    puzzle.puzzle = structuredClone(OWN);
    await settle(puzzle);
    expect(textOf(puzzle, '.counter b')).to.equal('1 of 2');
  });
});

describe('a host’s own puzzle is refused with the cause', () => {
  const ranks = (suit) => [...'A23456789TJQK'].map((rank) => rank + suit);
  const open = ['S', 'H', 'D', 'C'].map((suit) => ranks(suit).join(' '));
  const CASES = {
    'unknown card 1X': { goal: 'turn-card', layout: { columns: ['1X', ''] } },
    'goal: expected one of': { ...OWN, goal: 'win' },
    impossible: { ...OWN, goal: 'complete-run' },
    'too large to prove': { goal: 'complete-run', layout: { columns: [...open, '', '', '', '', '', ''], stock: '' } },
  };

  for (const [cause, own] of Object.entries(CASES)) {
    it(cause, async () => {
      const { page, puzzle } = await openOwn(own);
      expect(messageOf(puzzle)).to.contain(cause);
      expect(page.warnings.join()).to.contain(cause);
      expect(shownCards(puzzle)).to.eql([]);
      puzzle.puzzle = null;
      await settle(puzzle);
      expect(shownCards(puzzle)).to.have.length(10);
    });
  }

  it('while the page’s own timers go on', async () => {
    const { page, puzzle } = await openPuzzle();
    puzzle.puzzle = CASES['too large to prove'];
    await new Promise((resolve) => page.window.setTimeout(resolve));
    expect(messageOf(puzzle)).to.equal('Loading…');
  });
});

describe('the puzzle fits, and passes axe,', function () {
  this.timeout(120_000);
  const SETUPS = [
    ['de', 280, 'felt'],
    ['en', 320, 'light'],
    ['fr', 280, 'dark'],
    ['es', 280, 'light'],
    ['pt', 280, 'felt'],
    ['ja', 280, 'dark'],
    ['zh', 320, 'auto'],
    ['de', 560, 'felt'],
  ];

  function expectToFit(puzzle) {
    const box = puzzle.getBoundingClientRect();
    for (const part of deepAll(puzzle, '[part~=card], button, [part=message], .goal').filter((each) =>
      each.checkVisibility(),
    )) {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      expect(left >= box.left && right <= box.right && top >= box.top && bottom <= box.bottom, part.outerHTML).to.equal(
        true,
      );
    }
    const message = puzzle.shadowRoot.querySelector('[part=message]');
    expect(message.scrollHeight, message.textContent).to.be.at.most(message.clientHeight + 1);
  }

  for (const [lang, width, theme] of firstOf(SETUPS)) {
    it(`at ${width}×420 in ${lang}, from the tip to the result`, async () => {
      const style = `style="width: ${width}px; height: 420px"`;
      const { page, puzzle } = await openPuzzle(`lang="${lang}" theme="${theme}" ${style}`, { width: 640 });
      expect(puzzle.shadowRoot.querySelector('[role=group]').lang).to.equal(lang);
      const [, restart, help] = puzzle.shadowRoot.querySelectorAll('.command');
      const steps = [
        () => undefined,
        () => mouse.click(help),
        () => help.click(),
        () => puzzle.shadowRoot.querySelector('.note button').click(),
        () => mouse.click(restart),
        () => drag(puzzle, dailyPuzzle(today()).solution),
      ];
      for (const step of steps) {
        await step();
        await settle(puzzle);
        expectToFit(puzzle);
      }
      expect(await axeViolations(page, 'spider-puzzle')).to.eql([]);
    });
  }
});

describe('the puzzle’s text', () => {
  it('names the cards in the page’s language with no further script, and takes the host’s strings', async () => {
    const { puzzle } = await openOwn(OWN, 'lang="de-AT"');
    puzzle.strings = { puzzleNudge: 'Schubs' };
    await settle(puzzle);
    expect(textOf(puzzle, '.goal')).to.equal('Leere eine Spalte in 2 Zügen');
    expect(deepAll(puzzle, '[data-card="6S"]')[0].ariaLabel).to.equal('Pik 6');
    expect(buttonOf(puzzle, 'Schubs')).not.to.equal(undefined);
  });
});

describe('beside the game', () => {
  const ORDERS = [
    [PUZZLE_SCRIPT, LAZY_SCRIPT],
    [SCRIPT, PUZZLE_SCRIPT],
    [PUZZLE_SCRIPT, SCRIPT],
    [LAZY_SCRIPT, PUZZLE_SCRIPT],
  ];

  for (const scripts of firstOf(ORDERS, 2)) {
    it(`both play, each in its own words, with ${scripts.join(' before ')}`, async () => {
      const body = `<div style="display: grid; grid-template-columns: 900px 320px">
        <spider-solitaire seed="7"></spider-solitaire><spider-puzzle lang="de"></spider-puzzle></div>`;
      const page = await openPage({ body, head: HEAD, script: false });
      for (const script of scripts) await page.addScript(script, { type: 'module' });
      const game = await ready(page.game);
      const puzzle = await puzzleIn(page);
      await game.preload();

      await setUp(game);
      expect(shownCards(game).flat().length).to.be.above(0);
      await dragActions(game, [MOVE]);
      await drag(puzzle, dailyPuzzle(today()).solution);
      expect(messageOf(puzzle)).to.contain('Perfekt!');
      const firstColumnName = (element) => deepAll(element, '[role=listbox]')[0].ariaLabel;
      expect([game, puzzle].map(firstColumnName).map((name) => name.split(',')[0])).to.eql(['Column 1', 'Spalte 1']);
      expect(page.errors).to.eql([]);
      expect(page.warnings).to.eql([]);
    });
  }

  it('the lazy game still fetches its own language', async () => {
    const body = '<spider-solitaire></spider-solitaire><spider-puzzle></spider-puzzle>';
    const page = await openPage({ body, html: 'lang="de"', script: PUZZLE_SCRIPT });
    await page.addScript(LAZY_SCRIPT, { type: 'module' });
    await until(() => buttonOf(page.game, 'Neues Spiel'), 'the game’s German');
  });
});
