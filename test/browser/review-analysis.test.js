import {
  axeViolations,
  buttonOf,
  click,
  deepAll,
  dragAction,
  expect,
  failureOf,
  focusIn,
  keys,
  messageOf,
  openGame,
  openLayout,
  partsOf,
  press,
  recordEvents,
  settle,
  SHORT_GAME,
  shownCards,
  spokenText,
  tapCard,
  timeless,
  until,
  watchingWorkers,
  win,
} from '../support/api.js';
import {
  casualRecord,
  choicesOf,
  panelOf,
  panelText,
  passStart,
  scrubberOf,
  untilPanel,
} from '../support/coach-panel.js';
import { TRAP } from '../support/coach.js';
import { firstOf } from '../support/quick.js';

const LANGUAGES = ['en', 'de', 'es', 'fr', 'ja', 'pt', 'zh'];
const STILL = 'style="--spider-duration: 0s"';
const EARLY_DEAL = 'variant="spiderette" suits="1" seed="2"';
const CARELESS_MOVES = 4;

/** The game ends with two deals while cards could be turned, which any good hints find fault with. */
async function openCasual(attributes = STILL, options = {}) {
  const page = await openGame(attributes, options);
  const record = await casualRecord(CARELESS_MOVES);
  page.game.load({ ...record, actions: [...record.actions, 'deal', 'deal'] });
  return page;
}

/** Opens the one mistake of a game that began with a deal, though cards could be turned. */
async function studyEarlyDeal() {
  const page = await openGame(`${EARLY_DEAL} ${STILL}`);
  page.game.play('deal');
  await press(page.game, 'Coach');
  const [choice] = await choicesOf(page.game);
  await click(page.game, () => choice);
  return page;
}

describe('the coach', function () {
  this.timeout(240_000);

  it('is one button, which says first that its analysis counts as one hint and assists nothing', async () => {
    const { game } = await openCasual();
    const commands = [];
    game.addEventListener('spider-command', ({ detail }) => commands.push(detail.command));
    await press(game, 'Coach');
    expect([await untilPanel(game, 'gets no star'), game.record.hints]).to.eql([panelText(game), 0]);
    const choices = await choicesOf(game);
    const text = panelText(game);
    expect(text).to.match(/The cards were [a-z ]+\. \d choices? cost you most\./);
    expect(choices.length).to.be.within(1, 3);
    expect(spokenText(game)).to.contain('The cards were');
    expect(scrubberOf(game).ariaValueText).to.match(/^Now: \d+% chance of a win/);
    await press(game, 'Close the coach', 'Coach');
    expect([panelText(game), game.record.hints, game.state.assisted]).to.eql([text, 1, false]);
    expect(commands).to.eql(['review', 'review']);
  });

  it('follows `controls`, and `command()` whatever they say', async () => {
    const { game } = await openLayout(TRAP, 'controls="solver"');
    game.play('deal');
    await press(game, 'Coach');
    expect([!!buttonOf(game, /^Can I still win/), buttonOf(game, /^Review the game/)]).to.eql([true, undefined]);
    expect(game.record.hints).to.equal(0);
    game.controls = 'review';
    await press(game, 'Close the coach', 'Coach');
    expect([!!buttonOf(game, /^Review the game/), buttonOf(game, /^Can I still win/)]).to.eql([true, undefined]);
    game.controls = 'hint';
    await press(game, 'Close the coach');
    expect(buttonOf(game, 'Coach')).to.equal(undefined);
    game.command('solver');
    await untilPanel(game, 'Can I still win?');
    game.command('review');
    await passStart(game);
    await untilPanel(game, 'The cards were');
  });

  it('lets the page refuse the step to the solver', async () => {
    const { game } = await openLayout(TRAP);
    game.addEventListener('spider-command', (event) => event.detail.command === 'solver' && event.preventDefault());
    await press(game, 'Coach', /^Can I still win/);
    expect([panelText(game).includes('sets no record'), game.state.assisted]).to.eql([true, false]);
  });

  it('tells a player who followed the hints that the game was well played', async () => {
    const { game } = await openGame(SHORT_GAME);
    for (let count = 0; count < 12; count++) game.play(game.hint().action);
    await press(game, 'Coach');
    expect(await choicesOf(game)).to.eql([]);
    expect(panelText(game)).to.contain('Well played');
  });

  it('gives a reason, and judges a try by keyboard without touching the live game', async () => {
    const { game } = await studyEarlyDeal();
    const [better] = (await game.analyse()).mistakes[0].better;
    const [record, events, opening] = [timeless(game.record), recordEvents(game), shownCards(game)];
    const [, named] = /You dealt a row, but 1 move would have turned the card under the (\w+ of \w+)\./.exec(
      panelText(game),
    );
    const litCards = () => deepAll(game, '.card.hinted').map(({ ariaLabel }) => ariaLabel);
    expect(litCards()).to.eql([named]);
    expect(spokenText(game)).to.contain(`${named}: column`);
    expect(panelText(game), 'the better move is not given away').not.to.contain('onto');
    await keys.press('d');
    await untilPanel(game, 'Much the same as before');
    expect(shownCards(game), 'the deal is not shown').to.eql(opening);
    const toColumn = (column) => ['Home', 'Home', ...Array(column).fill('ArrowRight')];
    await keys.press('u', ...toColumn(better.from), 'Enter', ...toColumn(better.to), 'Enter');
    await untilPanel(game, 'You found it');
    expect(spokenText(game)).to.contain('You found it');
    expect([timeless(game.record), events.length]).to.eql([record, 0]);
  });

  it('puts a card back at Escape in a try, and closes only at the next', async () => {
    const { game } = await studyEarlyDeal();
    const held = () => deepAll(game, '[aria-selected=true]').length;
    game.focus();
    await keys.press('Home', 'Enter');
    await until(held, 'a card in hand');
    await keys.press('Escape');
    await until(() => !held(), 'the card to go back');
    expect(panelOf(game)).not.to.equal(undefined);
    await keys.press('Escape');
    await until(() => !panelOf(game));
  });

  it('says in the panel why a card cannot move, and moves no card to say it', async () => {
    const { game } = await studyEarlyDeal();
    const height = () => partsOf(game, 'board')[0].offsetHeight;
    const before = height();
    await tapCard(game, 6, 0);
    await untilPanel(game, 'A face-down card');
    expect([messageOf(game), height()]).to.eql(['', before]);
  });

  it('shows no hidden card in a try or in the better line, which is then what Hint gives', async () => {
    const { game } = await openCasual();
    const [{ at, better }] = (await game.analyse()).mistakes;
    await press(game, 'Coach');
    const [choice] = await choicesOf(game);
    await click(game, () => choice);
    await settle(game);
    const hidden = () => partsOf(game, 'face-down').length;
    const hiddenBefore = hidden();
    expect(hiddenBefore).to.be.above(0);
    for (const action of better) await dragAction(game, action);
    await untilPanel(game, 'You found it');
    await settle(game);
    const tried = shownCards(game);
    expect(hidden()).to.equal(hiddenBefore);
    await press(game, /^A better way/, 'Speed 1×');
    await until(() => buttonOf(game, 'Try again from here'), 'the line to end', 60_000);
    await settle(game);
    expect([shownCards(game), hidden()]).to.eql([tried, hiddenBefore]);
    await press(game, 'Try again from here');
    expect([panelOf(game), game.state.moves, game.state.assisted]).to.eql([undefined, at, false]);
    expect(messageOf(game), 'the better move stays on offer').to.match(/onto|into|Deal/);
    for (const action of better) {
      expect(game.hint().action).to.eql(action);
      game.play(action);
    }
  });

  it('keeps the written move in view while a choice is watched on a phone', async () => {
    const { game } = await openCasual('style="height: 667px; --spider-duration: 0s"', { width: 375, height: 667 });
    await press(game, 'Coach');
    const [choice] = await choicesOf(game);
    await click(game, () => choice);
    const isInView = (selector) => {
      const [box, view] = [selector, '.body'].map((each) => deepAll(panelOf(game), each)[0].getBoundingClientRect());
      return box.top >= view.top && box.bottom <= view.bottom;
    };
    await press(game, /^You played/);
    await until(() => isInView('.moves li'), 'the first move to show');
    await until(() => buttonOf(game, 'Reset the cards'), 'the moves to end', 60_000);
    expect(isInView('.moves li:last-child')).to.equal(true);
    await press(game, 'Reset the cards');
    await until(() => isInView('.reason'), 'the reason to come back');
  });

  it('keeps the focus in the panel from page to page', async () => {
    const { game } = await studyEarlyDeal();
    const focused = () => focusIn(game.ownerDocument).innerText;
    expect(focused()).to.contain('Dealing too soon');
    await keys.press('Shift+Tab', 'Enter');
    await until(() => focused().includes('chance of a win'));
  });

  const overflowsOf = (game) => {
    const section = panelOf(game).shadowRoot.querySelector('section');
    const edge = section.getBoundingClientRect();
    const sticksOut = (element) => {
      const { left, right } = element.getBoundingClientRect();
      return left < edge.left || right > edge.right || element.scrollWidth > element.clientWidth + 1;
    };
    const found = [...section.querySelectorAll('button, p, .heading, .body')].filter(sticksOut);
    return found.map(({ innerText }) => innerText);
  };

  for (const [width, height, theme] of firstOf([
    [320, 568, 'felt'],
    [600, 380, 'light'],
    [1280, 800, 'dark'],
  ])) {
    it(`covers no card, fits in every language and passes axe, at ${width} by ${height}`, async () => {
      const head = LANGUAGES.slice(1).map((language) => `<script src="/dist/locales/${language}.js"></script>`);
      const attributes = `theme="${theme}" style="width: ${width}px; height: ${height}px; --spider-duration: 0s"`;
      const page = await openCasual(attributes, { width, height, head: head.join('') + watchingWorkers().head });
      const { game } = page;
      const pages = {
        analysis: () => press(game, 'Coach').then(() => choicesOf(game)),
        choice: async () => (await choicesOf(game))[0].click(),
        playback: () => press(game, /^You played/).then(() => (page.window.setTimeout = () => 0)),
        question: () => press(game, 'Back to the analysis', 'Can I still win?'),
        answer: async () => {
          page.window.workers.changes.timeMs = 300;
          await press(game, /^Can I still win/);
          await until(() => !buttonOf(game, 'Cancel'), 'the search to end');
        },
      };
      const faults = [];
      const { setTimeout } = page.window;
      for (const [name, open] of Object.entries(pages)) {
        await open();
        for (const language of LANGUAGES.toReversed()) {
          game.lang = language;
          await settle(game);
          faults.push(...overflowsOf(game).map((text) => `${name} in ${language}: ${text}`));
        }
        page.window.setTimeout = setTimeout;
        const panel = panelOf(game).getBoundingClientRect();
        const isCovered = ({ right, bottom }) => right > panel.left && bottom > panel.top;
        if (partsOf(game, 'card').some((card) => isCovered(card.getBoundingClientRect())))
          faults.push(`${name} covers`);
        faults.push(...(await axeViolations(page)).map((line) => `${name}: ${line}`));
      }
      expect(faults.join('\n')).to.equal('');
    });
  }
});

describe('analyse()', () => {
  it('analyses the live game in one worker, and counts as a hint without assisting', async () => {
    const { game, window } = await openGame(`${EARLY_DEAL} controls="none"`, watchingWorkers());
    game.play('deal');
    const [analysis, again] = await Promise.all([game.analyse(), game.analyse()]);
    expect([Object.keys(analysis), again]).to.eql([['chances', 'mistakes', 'skill', 'luck'], analysis]);
    expect(Object.keys(analysis.mistakes[0])).to.eql(['at', 'played', 'better', 'cost', 'reason']);
    expect([analysis.chances.length, analysis.mistakes[0].reason]).to.eql([2, 'early-deal']);
    expect([window.workers.started, game.record.hints, game.state.assisted]).to.eql([1, 2, false]);
  });

  it('leaves a win as it was', async () => {
    const { game } = await openGame(SHORT_GAME);
    const { actions } = win(game);
    const { chances } = await game.analyse();
    expect([chances.length, chances.at(-1), game.record.hints]).to.eql([actions.length + 1, 1, 0]);
  });

  it('answers for the game as it stood, though the player moves on', async () => {
    const { game } = await openLayout(TRAP);
    const analysis = game.analyse();
    game.play('deal');
    expect((await analysis).chances.length).to.equal(1);
  });

  it('rejects bad options, when aborted and when removed, and then counts no hint', async () => {
    const { game, window } = await openGame(SHORT_GAME, watchingWorkers(true));
    expect(await failureOf(game.analyse(5))).to.contain('analyse: expected');
    expect(await failureOf(game.analyse({ signal: 1 }))).to.contain('signal: expected');
    const stop = new window.AbortController();
    const aborted = failureOf(game.analyse({ signal: stop.signal }));
    stop.abort(new Error('enough'));
    expect(await aborted).to.equal('enough');
    const removed = failureOf(game.analyse());
    game.remove();
    expect(await removed).to.match(/abort/i);
    expect([window.workers.alive.size, game.record.hints]).to.eql([0, 0]);
  });
});
