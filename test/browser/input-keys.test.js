import { buttonOf, expect, itNeeds, keys, messageOf, mouse, settle, stockOf } from '../support/browser.js';
import {
  actionsOf,
  cursorOf,
  dialogOf,
  feltPoint,
  focusName,
  layoutOf,
  markedColumns,
  MOVE,
  openLayout,
  press,
  selectedCards,
  SIMPLE,
  speechOf,
  tabTo,
} from '../support/positions.js';

async function openFocused(layout, options) {
  const { page, game } = await openLayout(layout, options);
  await mouse.click(feltPoint(game, 0));
  game.focus();
  return { page, game };
}

describe('shortcuts', () => {
  for (const key of ['Space', 'd']) {
    it(`${key} deals, and does not scroll the page`, async () => {
      const { page, game } = await openFocused(SIMPLE, { head: '<style>body { height: 3000px }</style>' });
      const presses = [];
      page.window.addEventListener('keydown', (event) => presses.push(event), { capture: true });
      await keys.press(key);
      await settle(game);
      // Smooth scrolling would begin only some frames later, so the page's place alone proves little.
      expect([actionsOf(game), page.window.scrollY, presses[0].defaultPrevented]).to.eql([['deal'], 0, true]);
    });
  }

  for (const [undo, redo] of [
    ['u', 'Control+y'],
    ['Control+z', 'Control+Shift+z'],
    ['Meta+z', 'Meta+Shift+z'],
  ]) {
    it(`${undo} undoes and ${redo} redoes`, async () => {
      const { game } = await openFocused();
      game.play(MOVE);
      game.play('deal');
      await keys.press(undo);
      expect(actionsOf(game)).to.eql([MOVE]);
      await keys.press(redo);
      expect(actionsOf(game)).to.eql([MOVE, 'deal']);
    });
  }

  it('H hints, again for the next best, and Escape takes the hint away', async () => {
    const { game } = await openFocused();
    await keys.press('h');
    const first = speechOf(game);
    expect(first)
      .to.contain(messageOf(game))
      .and.contain(`to column ${markedColumns(game)[0] + 1}.`);
    await keys.press('h');
    expect([speechOf(game) === first, messageOf(game) === '']).to.eql([false, false]);
    await keys.press('Escape');
    expect([messageOf(game), markedColumns(game), game.record.hints, game.state.moves]).to.eql(['', [], 2, 0]);
  });

  it('? shows help, behind which no key plays, and Escape closes it', async () => {
    const { game } = await openFocused();
    await keys.press('?', 'd', 'Space', 'h', 'Enter');
    expect([focusName(game), game.state.moves, game.record.hints]).to.eql(['dialog Help', 0, 0]);
    await keys.press('Escape');
    expect([!!dialogOf(game), cursorOf(game).column]).to.eql([false, 0]);
  });

  for (const [controls, undos, hints, help] of [
    ['none', 0, 0, false],
    ['undo', 1, 0, false],
    ['hint help', 0, 1, true],
  ]) {
    it(`controls="${controls}" leaves only its own keys, and dealing`, async () => {
      const { game } = await openFocused(SIMPLE, { attributes: `controls="${controls}"` });
      await keys.press('d', 'd');
      game.undo();
      await keys.press('Control+y');
      expect(game.state.moves).to.equal(1 + undos);
      await keys.press('u', 'Control+z', 'h', '?');
      expect([game.record.undos, game.record.hints, !!dialogOf(game)]).to.eql([1 + 2 * undos, hints, help]);
    });
  }

  for (const [name, width] of [
    ['Hint', 1280],
    ['Undo', 1280],
    ['Menu', 400],
  ]) {
    it(`Space deals after a press on ${name}`, async () => {
      const { game } = await openLayout(SIMPLE, { width });
      game.play(MOVE);
      await press(game, name);
      await keys.press('Space');
      expect(actionsOf(game)).to.eql(name === 'Undo' ? ['deal'] : [MOVE, 'deal']);
      expect(buttonOf(game, 'Menu')?.ariaExpanded, 'the menu hides the deal').not.to.equal('true');
    });
  }

  it('Space deals after a dialog that the mouse opened and closed', async () => {
    const { game } = await openLayout();
    await press(game, 'Settings');
    await press(game, 'Close');
    await keys.press('Space');
    expect([actionsOf(game), !!dialogOf(game)]).to.eql([['deal'], false]);
  });

  it('Space and Enter press a button that was reached by Tab, once', async () => {
    const { game } = await openFocused();
    await tabTo(game, 'Deal a row');
    await keys.press('Space', 'Enter');
    expect(actionsOf(game)).to.eql(['deal', 'deal']);
    await tabTo(game, 'Undo', 'Shift+Tab');
    await keys.press('Space');
    expect(actionsOf(game)).to.eql(['deal']);
  });

  itNeeds('keyRepeat')('a key that is held down deals once, and picks up once', async () => {
    const { game } = await openFocused(layoutOf('AS', 'AH', 'AD'));
    await keys.hold('Enter', 3);
    expect(selectedCards(game)).to.eql(['AS']);
    await keys.hold(' ', 3);
    await keys.hold('d', 3);
    stockOf(game).focus();
    await keys.hold('Enter', 3);
    expect(actionsOf(game)).to.eql(['deal', 'deal', 'deal']);
  });
});

describe('the cursor', () => {
  it('goes between columns and face-up cards', async () => {
    const { game } = await openFocused();
    for (const [key, place] of [
      ['ArrowUp', '0 5S'],
      ['ArrowUp', '0 5S'],
      ['ArrowDown', '0 4S'],
      ['ArrowDown', '0 4S'],
      ['ArrowRight', '1 6H'],
      ['End', '5 7S'],
      ['ArrowUp', '5 8H'],
      ['ArrowRight', '0 4S'],
      ['ArrowLeft', '5 7S'],
      ['Home', '0 4S'],
    ]) {
      await keys.press(key);
      expect(`${cursorOf(game).column} ${cursorOf(game).card}`, key).to.equal(place);
    }
  });

  it('picks up and puts down with Enter', async () => {
    const { game } = await openFocused();
    await keys.press('ArrowUp', 'Enter');
    expect([selectedCards(game), markedColumns(game)]).to.eql([
      ['5S', '4S'],
      [1, 3],
    ]);
    await keys.press('ArrowRight', 'Enter');
    expect([actionsOf(game), selectedCards(game), cursorOf(game).card]).to.eql([[MOVE], [], '4S']);
  });

  it('puts back with Escape, with Enter on the same column, and when the table changes', async () => {
    const { game } = await openFocused();
    for (const key of ['Escape', 'Enter', 'd']) {
      await keys.press('Enter');
      expect(selectedCards(game)).to.eql(['4S']);
      await keys.press(key);
      expect(selectedCards(game), key).to.eql([]);
    }
    expect(actionsOf(game)).to.eql(['deal']);
  });
});
