import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { legalActions, play, status } from '../../src/engine/rules.js';
import { solve } from '../../src/solver/index.js';
import { reverseOf } from '../../src/solver/search/lines.js';
import { runInSlices } from '../../src/solver/worker/slices.js';
import { carelessGame } from '../support/careless.js';
import { TRAP } from '../support/coach.js';
import { expect, openGame, openLayout, recordOf, win, winOf } from '../support/headless.js';
import { fullOr } from '../support/quick.js';

const STUCK = 'You are stuck. No useful move is left.';
const WAY_ON = /^There is still a way on/;
/** The careless player ends the first of these in a dead end, and gives up the second though a card can be turned. */
const DEAD_END = carelessGame(1, 4).record;
const GIVEN_UP = carelessGame(1, 5).record;

const offersOf = (game) => game.messages.current.offers.map(({ label }) => game.core.language.t(...label));

async function until(holds) {
  while (!holds()) await sleep(10);
}

/** Waits for longer than a look ahead takes to begin, and gives the message. */
async function settledLine(game) {
  game.update();
  await sleep(300);
  return game.line;
}

async function openAt(record, attributes = '') {
  const page = await openGame(attributes);
  const events = [];
  page.game.addEventListener('spider-stuck', ({ detail }) => events.push(detail.state.moves));
  page.game.load(record);
  return { page, game: page.game, events };
}

/** Makes a move and its reverse, this many times. */
function goToAndFro(game, times) {
  const { position } = game.session.game;
  const backOf = (action) => reverseOf(position, action, play(position, action).position);
  const move = legalActions(position).find(backOf);
  for (let count = 0; count < times; count++) for (const action of [move, backOf(move)]) game.play(action);
}

describe('a dead end', { timeout: 120_000 }, () => {
  it('is never found where the solver can win, in the games of a careless player', async () => {
    let deadEnds = 0;
    for (const suits of [1, 2, 4]) {
      for (let seed = 1; seed <= fullOr(50, 8); seed++) {
        const { line } = carelessGame(suits, seed);
        const end = line.at(-1);
        if (end.stock.length || status(end) === 'won') continue;
        const { outlook } = await runInSlices({ kind: 'outlook', history: line }, {});
        if (outlook !== 'dead-end') continue;
        deadEnds++;
        expect((await solve(end)).verdict, `${suits} suits, deal ${seed}`).to.equal('unwinnable');
      }
    }
    expect(deadEnds).to.be.above(5);
  });

  it('is told unasked with one button, is no help, and is told again after a reload', async () => {
    const { page, game, events } = await openAt(DEAD_END);
    await until(() => game.line === STUCK);
    expect([offersOf(game), game.record.hints, game.state.assisted]).to.eql([['Take me back'], 0, false]);
    goToAndFro(game, 2);
    expect([game.line, await settledLine(game), events]).to.eql([STUCK, STUCK, [DEAD_END.actions.length]]);
    await page.reload();
    await until(() => page.game.line === STUCK);
  });

  it('stays closed until the player asks for a hint, and goes with an undo that leaves it', async () => {
    const { game } = await openAt(DEAD_END);
    await until(() => game.line === STUCK);
    game.messages.close();
    goToAndFro(game, 1);
    expect([game.line, game.hint(), game.line]).to.eql(['', null, STUCK]);
    while (game.state.moves >= DEAD_END.actions.length) game.undo();
    expect(await settledLine(game)).to.equal('');
  });

  it('is told whatever `controls` says, with only a way out that they allow', async () => {
    for (const [controls, offer] of [
      ['hint undo new', 'Undo'],
      ['solver new', 'New game'],
      ['undo new', 'Undo'],
    ]) {
      const { game } = await openAt(DEAD_END, `storage="none" controls="${controls}"`);
      await until(() => game.line === STUCK);
      expect(offersOf(game)).to.eql([offer]);
    }
    const { game, events } = await openAt(DEAD_END, 'controls="none"');
    await until(() => game.line === STUCK);
    expect([events.length, game.record.hints]).to.eql([1, 0]);
  });

  it('leads back to a lit move, from which the hints win a game that counts', async () => {
    const { game } = await openAt(DEAD_END);
    await until(() => game.line === STUCK);
    game.takeOffer();
    await until(() => game.line.startsWith('Back'));
    expect(game.line).to.match(/^Back 1 move\. Here you put King of spades into a space\. You can still win\. /);
    expect(game.core.table.shown.hint.action).to.eql(game.hint().action);
    for (let hint = game.hint(); hint; hint = game.hint()) game.play(hint.action);
    expect(game.stats).to.include({ won: 1, streak: 1, bestSeconds: null });
  });

  it('names the twin card where the winning move has the name of the one that was played', async () => {
    const { game } = await openAt(carelessGame(1, 13).record);
    await until(() => game.line === STUCK);
    game.takeOffer();
    await until(() => game.line.startsWith('Back'));
    expect(game.line).to.match(/^Back 1 move\. Here you used another 5 of spades\. .*4 of spades onto 5 of spades/);
  });

  it('names a deal as what went wrong', async () => {
    const { game } = await openLayout(TRAP);
    game.play('deal');
    await until(() => game.line === STUCK);
    game.takeOffer();
    await until(() => game.line.startsWith('Back'));
    expect(game.line).to.contain('Here you dealt a row. You can still win. Ace of spades onto 2 of spades');
  });
});

describe('a beginner who has a way on', { timeout: 120_000 }, () => {
  it('is told so once on going to and fro, even across a reload, and is offered the hint', async () => {
    const { page, game } = await openAt(GIVEN_UP);
    goToAndFro(game, 1);
    expect(await settledLine(game)).to.equal('');
    goToAndFro(game, 1);
    await until(() => WAY_ON.test(game.line));
    expect([offersOf(game), game.record.hints]).to.eql([['Hint'], 0]);
    game.takeOffer();
    expect([game.record.hints, !!game.core.table.shown.hint]).to.eql([1, true]);
    goToAndFro(game, 3);
    expect(await settledLine(game)).not.to.match(WAY_ON);
    await page.reload();
    goToAndFro(page.game, 3);
    expect(await settledLine(page.game)).to.equal('');
  });

  it('is told so after a long rest, but only with the stock empty', async () => {
    const { game } = await openAt({ ...GIVEN_UP, id: 'early', actions: ['deal'] });
    const rest = () => game.session.game.clock.advanceTo(game.session.game.clock.ms + 30_000);
    rest();
    expect(await settledLine(game)).to.equal('');
    game.load(GIVEN_UP);
    expect(await settledLine(game)).to.equal('');
    rest();
    await until(() => WAY_ON.test(game.line));
  });

  it('is left alone after a win at that suit count, or where the page allows no hint', async () => {
    const winner = (await openGame('storage="none"')).game;
    win(winner);
    for (const game of [winner, (await openGame('controls="solver undo"')).game]) {
      game.load(GIVEN_UP);
      goToAndFro(game, 3);
      game.update();
      await sleep(600);
      expect(game.line).to.equal('');
    }
  });
});

describe('Finish', { timeout: 120_000 }, () => {
  it('stays on offer through moves, hints and a reload, and its win counts', async () => {
    const { page, game } = await openAt(recordOf(winOf(), { left: 5 }));
    await until(() => game.line === 'No card is hidden any more.');
    game.play(winOf().actions.at(-5));
    expect([game.line, offersOf(game)]).to.eql(['No card is hidden any more.', ['Finish']]);
    game.hint();
    expect(offersOf(game)).to.eql(['Finish']);
    await page.reload();
    await until(() => page.game.line === 'No card is hidden any more.');
    page.game.takeOffer();
    await until(() => page.game.state.status === 'won');
    expect([page.game.state.assisted, page.game.stats.won]).to.eql([false, 1]);
  });
});
