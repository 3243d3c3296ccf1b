import { describe, it } from 'node:test';
import {
  expect,
  fillMemoryStorage,
  layoutOf,
  move,
  openGame,
  openLayout,
  playAll,
  recordEvents,
  SHORT_GAME,
  storedKeys,
  winOf,
} from '../support/headless.js';

const LINE = winOf().actions;

const OTHER = [...LINE.slice(0, 2), 'deal'];

const marksOf = (game) => game.core.features.get('marks');
const namesOf = (game) => marksOf(game).all.map(({ name, actions }) => `${name}${actions.length}`);
const goTo = (game, wanted) => marksOf(game).goTo(marksOf(game).all.find(({ name }) => name === wanted));

/** Mark A is after six moves. The table is on another line, which parts from A's after two. */
async function openForked() {
  const page = await openGame(SHORT_GAME);
  playAll(page.game, LINE.slice(0, 6));
  marksOf(page.game).add();
  for (let undos = 0; undos < 4; undos++) page.game.undo();
  playAll(page.game, ['deal']);
  return page;
}

describe('marks', () => {
  it('lead to either line, also after a reload, and count as undo', async () => {
    const { game } = await (await openForked()).reload();
    const events = recordEvents(game);
    goTo(game, 'A');
    expect(game.record).to.deep.include({ actions: LINE.slice(0, 6), undos: 5 });
    expect([events.of('spider-undo').length, events.of('spider-move').length]).to.eql([1, 4]);
    expect(namesOf(game)).to.eql(['A6', '3']);
    goTo(game, '');
    expect(game.record).to.deep.include({ actions: OTHER, undos: 9 });
  });

  it('keep every line that the player leaves, once', async () => {
    const { game } = await openGame(SHORT_GAME);
    playAll(game, LINE.slice(0, 6));
    marksOf(game).add();
    playAll(game, LINE.slice(6, 28));
    goTo(game, 'A');
    game.play('deal');
    goTo(game, 'A');
    expect(namesOf(game)).to.eql(['A6', '7', '28']);
    marksOf(game).goTo(marksOf(game).all[2]);
    game.play(LINE[28]);
    goTo(game, 'A');
    expect(namesOf(game)).to.eql(['A6', '7', '29']);
  });

  it('can be brought back one after another, under a new letter if need be', async () => {
    const { game } = await openForked();
    const { dialogs } = game.core;
    marksOf(game).remove(marksOf(game).all[0]);
    marksOf(game).add();
    marksOf(game).remove(marksOf(game).all[0]);
    dialogs.open({ title: 'marks' });
    while (dialogs.remark) dialogs.remark.offer.take();
    expect(namesOf(game)).to.eql(['A3', 'B6']);
  });

  it('outlast a new game in another tab, and a reload, though no move was made', async () => {
    const page = await openGame();
    marksOf(page.game).add();
    expect(namesOf((await page.reload()).game)).to.eql(['A0']);
    await (await openGame()).game.newGame();
    marksOf(page.game).refresh();
    expect(namesOf(page.game)).to.eql(['A0']);
  });

  it('are saved once there is room', async () => {
    const page = await openGame(SHORT_GAME);
    playAll(page.game, LINE.slice(0, 6));
    const free = fillMemoryStorage();
    marksOf(page.game).add();
    free();
    expect(namesOf((await page.reload()).game)).to.eql(['A6']);
  });

  it('are in the menu only for a game that has some, or by the setting', async () => {
    const page = await openGame(SHORT_GAME);
    const isInMenu = () => page.game.core.commands.buttons.some(({ command }) => command === 'marks');
    expect([isInMenu(), page.game.core.commands.forChord('m').id]).to.eql([false, 'marks']);
    marksOf(page.game).add();
    await page.reload();
    expect(isInMenu()).to.equal(true);
    marksOf(page.game).remove(marksOf(page.game).all[0]);
    expect(isInMenu()).to.equal(false);
    page.game.profile.pick({ marks: true });
    expect(isInMenu()).to.equal(true);
  });

  it('give a letter to the place where the player left off', async () => {
    const { game } = await openForked();
    goTo(game, 'A');
    goTo(game, '');
    marksOf(game).add();
    expect(namesOf(game)).to.eql(['A6', 'B3']);
  });

  it('keep Redo when they lie on the same line', async () => {
    const { game } = await openGame(SHORT_GAME);
    marksOf(game).add();
    playAll(game, LINE.slice(0, 3));
    marksOf(game).add();
    playAll(game, LINE.slice(3, 6));
    goTo(game, 'A');
    goTo(game, 'B');
    while (game.redo());
    expect(game.record.actions).to.eql(LINE.slice(0, 6));
  });

  it('keep the routes of their line as single steps', async () => {
    const { game } = await openLayout(layoutOf('KD | 8S 7H', 'KC | 9H', '', 'QC | 4D'));
    game.profile.pick({ shortcuts: true });
    game.core.features.get('routes').play(move(0, 1, 2));
    game.play(move(3, 2));
    marksOf(game).add();
    while (game.undo());
    game.play(move(1, 2));
    goTo(game, 'A');
    const afterUndo = () => (game.core.commands.run('undo'), game.state.moves);
    expect([afterUndo(), afterUndo()]).to.eql([3, 0]);
  });

  it('are off without undo in controls, and a page can cancel the way back', async () => {
    const { game } = await openForked();
    const heard = [];
    game.addEventListener('spider-command', (event) => (heard.push(event.detail.command), event.preventDefault()));
    goTo(game, 'A');
    game.controls = 'hint';
    goTo(game, 'A');
    expect([heard, game.record.actions, game.core.commands.forChord('m')]).to.eql([['undo'], OTHER, undefined]);
  });

  it('number twelve at most, and a letter comes free again', async () => {
    const { game } = await openGame(SHORT_GAME);
    for (const action of LINE.slice(0, 13)) {
      game.play(action);
      marksOf(game).add();
    }
    expect(marksOf(game).all).to.have.length(12);
    marksOf(game).remove(marksOf(game).all[2]);
    expect(marksOf(game).freeName).to.equal('C');
  });

  it('are erased once their game is won or given up', async () => {
    const { game } = await openForked();
    game.restart();
    expect(storedKeys('mark:')).to.eql([]);
    marksOf(game).add();
    expect(storedKeys('mark:')).to.have.length(1);
    playAll(game, LINE);
    expect(storedKeys('mark:')).to.eql([]);
  });

  it('pass over one that does not fit the cards', async () => {
    const page = await openForked();
    const [key] = storedKeys('mark:');
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), log: '999' });
    expect(namesOf((await page.reload()).game)).to.eql([]);
  });
});
