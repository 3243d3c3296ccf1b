import { describe, it } from 'node:test';
import {
  change,
  expect,
  holdTime,
  LAST_MOVE,
  move,
  NEARLY_WON,
  ONE_RUN,
  openGame,
  openLayout,
  playAll,
  recordOf,
  setHidden,
  SHORT_GAME,
  winOf,
} from '../support/headless.js';

describe('the score', () => {
  it('loses a point a move and gains 100 a run, and undo takes both back', async () => {
    const { game } = await openLayout(ONE_RUN);
    const scores = [game.state.score];
    for (const act of [() => game.play(LAST_MOVE), () => game.undo(), () => game.hint(), () => game.redo()]) {
      act();
      scores.push(game.state.score);
    }
    expect(scores).to.eql([500, 599, 500, 500, 599]);
  });

  it('adds the win and a speed bonus that never goes below nothing', async () => {
    const { game } = await openGame();
    const scoreAt = (seconds) => (game.load(recordOf(winOf(), { seconds })), game.state.score);
    expect([0, 2, 3, 300, 2999, 3000, 9000].map(scoreAt)).to.eql([2833, 2833, 2832, 2733, 1834, 1833, 1833]);
  });

  it('stops at nothing before the win is added', async () => {
    const page = await openLayout({ columns: [...NEARLY_WON.columns, ''], stock: '' });
    holdTime(page);
    for (let trip = 0; trip < 310; trip++) playAll(page.game, [move(1, 2), move(2, 1)]);
    expect(page.game.state.score).to.equal(0);
    page.game.play(LAST_MOVE);
    expect(page.game.state.score).to.equal(2000);
  });
});

describe('the clock', () => {
  async function openTimed(attributes = 'seed="7"') {
    const page = await openGame(attributes);
    const pass = holdTime(page);
    const { game } = page;
    return { page, game, after: (seconds) => (pass(seconds), game.state.seconds) };
  }

  it('starts at the first action, and is not wound back by undo', async () => {
    const { game, after } = await openTimed();
    game.hint();
    game.play(move(0, 0));
    expect(after(10)).to.equal(0);
    game.play('deal');
    expect(after(5)).to.equal(5);
    game.undo();
    expect(after(2)).to.equal(7);
    game.restart();
    expect(after(9)).to.equal(0);
  });

  it('stops at the win', async () => {
    const { game, after } = await openTimed(SHORT_GAME);
    playAll(game, winOf().actions.slice(0, -1));
    after(300);
    playAll(game, winOf().actions.slice(-1));
    expect([after(50), game.state.score, game.stats.bestSeconds]).to.eql([300, winOf().scoreAt300Seconds, 300]);
  });

  it('rests while the page is hidden, even through moves by the host', async () => {
    const { page, game, after } = await openTimed();
    game.play('deal');
    after(3);
    setHidden(page, true);
    game.play('deal');
    expect(after(100)).to.equal(3);
    setHidden(page, false);
    expect(after(1)).to.equal(4);
  });

  it('rests while the element is out of the document', async () => {
    const { page, game, after } = await openTimed();
    game.play('deal');
    after(3);
    game.remove();
    await null;
    expect(after(100)).to.equal(3);
    page.add(game);
    expect(after(1)).to.equal(4);
  });

  it('rests while another game is on the table', async () => {
    const { game, after } = await openTimed();
    game.play('deal');
    after(3);
    await change(game, { seed: 8 });
    after(100);
    await change(game, { seed: 7 });
    expect(after(1)).to.equal(4);
  });
});
