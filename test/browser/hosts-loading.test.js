import {
  buttonOf,
  deepAll,
  dragActions,
  expect,
  itUnder,
  itNeeds,
  keys,
  mouse,
  openGame,
  openPage,
  otherOrigin,
  ready,
  SCRIPT,
  serve,
  settle,
  tapCard,
} from '../support/browser.js';
import { unfold } from '../support/api.js';
import {
  actionsOf,
  ALMOST_WON,
  dialogOf,
  expectAtRest,
  GAME,
  MOVE,
  openLayout,
  press,
  setUp,
  SIMPLE,
  TAPPED,
  WINNING_MOVE,
} from '../support/positions.js';
import { firstOf } from '../support/quick.js';

async function expectPlays(page, game = page.game) {
  await setUp(game);
  await dragActions(game, [MOVE]);
  await keys.press('u', 'h');
  await tapCard(game, 0, -2);
  await keys.press('Space');
  expect(actionsOf(game)).to.eql([TAPPED, 'deal']);
  await expectAtRest(game);
  expect([...page.errors, ...page.warnings]).to.eql([]);
}

describe('loading the script', () => {
  it('twice, the second time as a module from another origin, disturbs nothing', async () => {
    const page = await openGame('seed="7"');
    page.game.play('deal');
    await page.addScript(SCRIPT);
    await page.addScript((await otherOrigin()) + SCRIPT, { type: 'module' });
    expect(actionsOf(page.game)).to.eql(['deal']);
    page.document.body.innerHTML = GAME;
    await expectPlays(page);
  });

  it('late applies the properties that were set before, and leaves them working', async () => {
    const page = await openGame('suits="2" theme="dark"', { script: false });
    const { game } = page;
    Object.assign(game, { suits: 4, seed: 7, controls: 'undo hint', sound: false, strings: { undo: 'Back' } });
    const starts = [];
    game.addEventListener('spider-start', ({ detail: { state } }) => starts.push(`${state.suits} ${state.seed}`));
    await page.addScript();
    await ready(game);
    expect([starts, game.theme, !!buttonOf(game, 'Back'), !!buttonOf(game, 'Help')]).to.eql([
      ['4 7'],
      'dark',
      true,
      false,
    ]);
    game.seed = 8;
    await settle(game);
    expect(starts).to.eql(['4 7', '4 8']);
    await expectPlays(page);
  });

  it('late upgrades an element that was made before and is connected after', async () => {
    const page = await openPage({ script: false });
    const game = Object.assign(page.document.createElement('spider-solitaire'), { variant: 'spiderette', seed: 3 });
    await page.addScript();
    page.document.body.append(game);
    const { variant, seed } = (await ready(game)).state;
    expect([variant, seed, page.errors]).to.eql(['spiderette', 3, []]);
  });

  it("gives a whole Lit element, which calls a page's own controller", async () => {
    const { game } = await openGame();
    const calls = [];
    const hooks = ['hostConnected', 'hostUpdate', 'hostUpdated', 'hostDisconnected'];
    game.addController(Object.fromEntries(hooks.map((hook) => [hook, () => calls.push(hook)])));
    game.play('deal');
    await game.updateComplete;
    game.remove();
    expect([...new Set(calls)]).to.eql(hooks);
  });

  for (const order of ['before', 'after']) {
    it(`${order} another copy of Lit, inside an element of that copy with a context of its own`, async () => {
      const shell = await serve(`
        import { html, LitElement } from '${import.meta.resolve('../../node_modules/lit/index.js')}';
        import { ContextProvider } from '${import.meta.resolve('../../node_modules/@lit/context/index.js')}';
        customElements.define('page-shell', class extends LitElement {
          provider = new ContextProvider(this, { context: 'app', initialValue: {} });
          render() {
            return html\`<spider-solitaire .suits=\${2} seed=\${7}></spider-solitaire>\`;
          }
        });`);
      const page = await openPage({ body: '<page-shell></page-shell>', script: order === 'before' && SCRIPT });
      await page.addScript(shell, { type: 'module' });
      if (order === 'after') await page.addScript();
      const game = await ready(deepAll(page.document, 'spider-solitaire')[0]);
      const OtherLitElement = Object.getPrototypeOf(page.window.customElements.get('page-shell'));
      expect([game.state.suits, game.state.seed, game instanceof OtherLitElement]).to.eql([2, 7, false]);
      await expectPlays(page, game);
    });
  }
});

describe('a strict content security policy', () => {
  const STRICT = "default-src 'none'; script-src 'self'";
  for (const csp of firstOf([STRICT, `${STRICT}; require-trusted-types-for 'script'; trusted-types lit-html`])) {
    itUnder(csp)(`lets it play to a win with no violation: ${csp}`, async () => {
      const page = await openGame('sound', { csp });
      await expectPlays(page);
      for (const name of ['Choose a deal', 'Statistics', 'Settings', 'Help']) await press(page.game, name);
      await dragActions(await setUp(page.game, ALMOST_WON), [WINNING_MOVE]);
      await settle(page.game);
      expect([page.game.state.status, ...page.violations, ...page.errors]).to.eql(['won']);
    });
  }

  itNeeds('trustedTypes')('with Trusted Types lets the script be loaded twice', async () => {
    const csp = `${STRICT}; require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'`;
    const page = await openGame('', { csp, head: `<script src="${SCRIPT}"></script>` });
    await expectPlays(page);
    expect(page.violations).to.eql([]);
  });
});

describe('Trusted Types, by the policy in the manual', () => {
  for (const order of ['before', 'after']) {
    itNeeds('trustedTypes')(`let the game start ${order} a page's own Lit, and that Lit too`, async () => {
      const manual = await (await fetch('/docs/storage.md')).text();
      const csp = manual.match(/^(default-src|require-trusted-types-for) .*$/gm).join('; ');
      const ownLit = await serve(`
        import { html, render } from '${import.meta.resolve('../../node_modules/lit/index.js')}';
        render(html\`<b>\${'Rendered'}</b>\`, document.querySelector('p'));`);
      const scripts = (order === 'before' ? [SCRIPT, ownLit] : [ownLit, SCRIPT]).map(
        (src) => `<script type="module" src="${src}"></script>`,
      );
      const page = await openPage({ csp, head: scripts.join(''), body: `${GAME}<p></p>`, script: false });
      await expectPlays(page, await ready(page.game));
      await setUp(page.game, ALMOST_WON);
      const { verdict } = await page.game.solve();
      expect([page.document.querySelector('p').textContent, verdict, page.violations]).to.eql([
        'Rendered',
        'winnable',
        [],
      ]);
      expect(csp).to.contain('require-trusted-types-for');
    });
  }
});

describe('inside a form', () => {
  it('no button or key submits or resets it, and the game adds no field', async () => {
    const { page, game } = await openLayout(SIMPLE, { body: `<form>${GAME}<button>Send</button></form>` });
    const form = page.document.querySelector('form');
    const heard = [];
    for (const type of ['submit', 'reset']) {
      form.addEventListener(type, (event) => {
        heard.push(type);
        event.preventDefault();
      });
    }
    await dragActions(game, ['deal']);
    await keys.press('Enter', 'Enter');
    for (const name of [
      'Undo',
      'Redo',
      'Hint',
      'New game',
      'Keep playing',
      'Restart',
      '2 suits',
      'Close',
      'Coach',
      'Close the coach',
    ]) {
      await press(game, name);
    }
    for (const name of ['Statistics', 'Reset', 'Cancel', 'Help', 'Settings']) await press(game, name);
    dialogOf(game).querySelector('input').focus();
    await keys.press('Enter');
    expect([...new page.window.FormData(form)]).to.eql([]);
    await press(game, 'Choose a deal');
    await mouse.click(await unfold(game, 'input[type=text]'));
    await keys.press('7', 'Enter');
    await press(game, 'Yes, play the chosen deal');
    expect([game.state.seed, heard]).to.eql([7, []]);
  });
});
