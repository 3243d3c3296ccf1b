import {
  cardsOf,
  deepAll,
  dragAction,
  expect,
  itNeeds,
  keys,
  messageOf,
  mouse,
  settle,
  tapCard,
  touch,
} from '../support/browser.js';
import { choose } from '../support/api/player.js';
import { move } from '../support/games.js';
import {
  expectAtRest,
  GAME,
  hold,
  layoutOf,
  markedColumns,
  openLayout,
  press,
  speechOf,
} from '../support/positions.js';

const MIXED = layoutOf('KD 2C | 8S 7H 6S', 'KC | 9H', '', '', 'QC | 4D', 'JC | 9D 8H');
const ROUTE = move(0, 1, 3);
const ROUTED = ['KD | 2C', 'KC | 9H 8S 7H 6S', '', '', 'QC | 4D', 'JC | 9D 8H'];

async function openWithRoutes(layout = MIXED) {
  const { page, game } = await openLayout(layout, { body: GAME });
  await press(game, 'Settings');
  await choose(game, 'Move mixed sequences in one go');
  await keys.press('Escape');
  return { page, game };
}

describe('routes', () => {
  it('leave no card of a mixed sequence dimmed or spoken as covered, and bring no tip against it', async () => {
    const { game } = await openWithRoutes();
    const covered = () => deepAll(game, '.blocked, [aria-label$=covered]').length;
    await settle(game);
    expect(covered()).to.equal(0);
    await dragAction(game, ROUTE);
    await expectAtRest(game);
    expect([covered(), deepAll(game, '.tip').filter((tip) => /mixed/.test(tip.textContent))]).to.eql([0, []]);
  });

  it('light the columns that a mixed sequence can reach, and take it there', async () => {
    const { game } = await openWithRoutes();
    const { to } = await hold(game, ROUTE);
    expect(markedColumns(game)).to.eql([1, 2, 3]);
    await mouse.up(to);
    await expectAtRest(game);
    expect([game.state.layout.columns, game.state.moves]).to.eql([ROUTED, 5]);
    await press(game, 'Undo');
    await expectAtRest(game);
    expect([game.state.moves, speechOf(game)]).to.eql([0, 'Undone: 5 moves.']);
  });

  it('show each step: the last card visits a space on its way', async () => {
    const { game } = await openWithRoutes();
    const [eight, , six] = cardsOf(game, 0).slice(-3);
    await dragAction(game, ROUTE);
    const [animation] = six.getAnimations();
    // The eight ends up covered, but is in full view on its way.
    expect(eight.querySelector('.picture').checkVisibility()).to.equal(true);
    const lefts = new Set();
    for (let sixth = 0; sixth < 6; sixth++) {
      animation.pause();
      animation.currentTime = (sixth * 0.9 + 0.899) * 240;
      lefts.add(Math.round(six.getBoundingClientRect().left));
    }
    const columnLefts = deepAll(game, 'spider-column').map((each) => Math.round(each.getBoundingClientRect().left));
    const parked = columnLefts.indexOf([...lefts][1]);
    expect([...lefts].map((left) => columnLefts.indexOf(left))).to.eql([0, parked, 1]);
    expect(parked).to.be.oneOf([2, 3]);
  });

  it('lose no step to an Undo, an attribute or a reload while the cards fly', async () => {
    const { page, game } = await openWithRoutes();
    await dragAction(game, ROUTE);
    await keys.press('u');
    await expectAtRest(game);
    expect(game.state.moves).to.equal(0);
    await keys.press('Control+y');
    game.theme = 'dark';
    await page.reload();
    await settle(page.game);
    expect(page.game.state.layout.columns).to.eql(ROUTED);
  });

  itNeeds('touch')('are played by a finger', async () => {
    const { game } = await openWithRoutes();
    await dragAction(game, ROUTE, { pointer: touch });
    await expectAtRest(game);
    expect(game.state.layout.columns).to.eql(ROUTED);
  });

  it('are played by keys, and spoken as one move', async () => {
    const { game } = await openWithRoutes();
    game.focus();
    await keys.press('Home', 'Home', 'ArrowUp', 'ArrowUp', 'Enter');
    expect(speechOf(game)).to.match(/^Picked up 8 of spades down to 6 of spades\. It can go to column 2\b/);
    await keys.press('ArrowRight', 'Enter');
    expect(speechOf(game)).to.equal(
      'Made 5 moves. Moved 8 of spades down to 6 of spades to column 2. Turned up 2 of clubs in column 1.',
    );
  });

  it('say what is lacking to a tap', async () => {
    const { game } = await openWithRoutes(layoutOf('KD | 8S 7H 6S', 'KC | 9H', ''));
    await tapCard(game, 0, -3);
    expect([messageOf(game), speechOf(game)]).to.eql(Array(2).fill('One more empty column is needed.'));
  });

  it('end a swap that finishes a run with every card at rest', async () => {
    const { game } = await openWithRoutes(
      layoutOf('KD | 3H 2S AS', 'KC | KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2H', '', '| 9D'),
    );
    await dragAction(game, move(0, 1, 2));
    await expectAtRest(game);
    expect(game.state).to.include({ runs: 1, moves: 3 });
  });
});
