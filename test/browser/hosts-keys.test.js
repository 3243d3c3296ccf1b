import { expect, itNeeds, keys, mouse, openPage, until } from '../support/browser.js';
import { unfold } from '../support/api.js';
import { actionsOf, feltPoint, GAME, MOVE, openLayout, press, setUp, SIMPLE } from '../support/positions.js';

/** A game that has been played, and has the focus. */
async function openPlayed(body = GAME) {
  const { page, game } = await openLayout(SIMPLE, { body });
  game.play(MOVE);
  await mouse.click(feltPoint(game));
  return { page, game };
}

const expectUntouched = (game) => expect([actionsOf(game), game.record.hints]).to.eql([[MOVE], 0]);

describe("the page's own keys", () => {
  const slotted = (field) => `<spider-solitaire><div slot="score">${field}</div></spider-solitaire>`;
  for (const [name, body] of Object.entries({
    'a comment box': `<textarea id="field"></textarea>${GAME}`,
    'an editable block': `<div id="field" contenteditable style="white-space: pre">&#8203;</div>${GAME}`,
    'a field in the score slot': slotted('<input id="field">'),
  })) {
    it(`"duh " typed in ${name} does nothing to the game`, async () => {
      const { page, game } = await openPlayed(body);
      const field = page.document.getElementById('field');
      await mouse.click(field);
      await keys.type('duh ');
      expect(field.value ?? field.textContent).to.match(/duh\s/);
      await keys.press('Control+z');
      expectUntouched(game);
    });
  }

  it('"duh " typed in a closed component in the score slot does nothing either', async () => {
    const { page, game } = await openPlayed(slotted('<span></span>'));
    const root = page.document.querySelector('span').attachShadow({ mode: 'closed' });
    root.innerHTML = '<input>';
    await mouse.click(root.firstChild);
    await keys.type('duh ');
    expect(root.firstChild.value).to.equal('duh ');
    expectUntouched(game);
  });

  it('"duh " typed as a deal number stays in its field', async () => {
    const { game } = await openPlayed();
    await press(game, 'Choose a deal');
    const field = await unfold(game, 'input[type=text]');
    await mouse.click(field);
    await keys.type('duh ?');
    expect(field.value).to.equal('duh ?');
    expectUntouched(game);
  });

  it('Space scrolls the page, even with the mouse over the game', async () => {
    const { page, game } = await openPlayed(`<p>Text</p>${GAME}<div style="height: 3000px"></div>`);
    await mouse.click(page.document.querySelector('p'));
    await mouse.move(feltPoint(game));
    await keys.press('Space');
    expect(await until(() => page.window.scrollY)).to.be.above(0);
    expectUntouched(game);
  });

  it('of two games, only the focused one hears a key', async () => {
    const page = await openPage({ body: '<spider-solitaire style="height: 350px"></spider-solitaire>'.repeat(2) });
    for (const game of page.games) await setUp(game);
    await mouse.click(feltPoint(page.games[1]));
    await keys.press('d');
    expect(page.games.map(actionsOf)).to.eql([[], ['deal']]);
  });
});

describe('keyboard layouts', () => {
  const at = (code, key) => ({ key, code: `Key${code}` });
  for (const [layout, deal, undo, redo, otherUndo, hint] of [
    ['Russian', at('D', 'в'), at('U', 'г'), at('Y', 'Control+н'), at('Z', 'Control+я'), at('H', 'р')],
    ['Thai', at('D', 'ก'), at('U', 'ี'), at('Y', 'Control+ั'), at('Z', 'Control+ผ'), at('H', '้')],
    ['German', at('D', 'd'), at('U', 'u'), at('Z', 'Control+y'), at('Y', 'Control+z'), at('H', 'h')],
    ['Dvorak', at('H', 'd'), at('F', 'u'), at('T', 'Control+y'), { key: 'Control+z', code: 'Slash' }, at('J', 'h')],
    ['Caps Lock', at('D', 'D'), at('U', 'U'), at('Y', 'Control+Y'), at('Z', 'Control+Z'), at('H', 'H')],
    ['Russian with Caps Lock', at('D', 'В'), at('U', 'Г'), at('Y', 'Control+Н'), at('Z', 'Control+Я'), at('H', 'Р')],
  ]) {
    itNeeds('keyLayouts')(`the shortcuts work in ${layout}`, async () => {
      const { game } = await openPlayed();
      const moves = [];
      for (const key of [deal, undo, redo, otherUndo, hint]) {
        await keys.press(key);
        moves.push(game.state.moves);
      }
      expect([moves, game.record.hints]).to.eql([[2, 1, 2, 1, 1], 1]);
    });
  }

  it('capitals work as small letters do', async () => {
    const { game } = await openPlayed();
    await keys.press('D', 'D', 'U', 'H');
    expect([actionsOf(game), game.record.hints]).to.eql([[MOVE, 'deal'], 1]);
  });

  it('the browser keeps Ctrl+D, Ctrl+H and their like', async () => {
    const { page, game } = await openPlayed();
    const left = [];
    page.window.addEventListener('keydown', (event) => {
      if (event.key.length === 1 && !event.defaultPrevented) left.push(event.code);
      // Or the browser would open its bookmarks and history over the test.
      event.preventDefault();
    });
    await keys.press('Control+d', 'Control+h', 'Control+u', 'Alt+d', 'Meta+d', 'x');
    expect(left).to.eql(['KeyD', 'KeyH', 'KeyU', 'KeyD', 'KeyD', 'KeyX']);
    expectUntouched(game);
  });
});
