import {
  axeViolations,
  buttonOf,
  deepAll,
  dragAction,
  expect,
  itNeeds,
  keys,
  messageOf,
  openGame,
  recordEvents,
  settle,
  shownCards,
  tapCard,
  touch,
} from '../support/browser.js';
import { SOLUTIONS } from '../support/lessons.js';
import { countNotes } from '../support/notes.js';
import { press, speechOf } from '../support/positions.js';

const PHONE = { width: 375, height: 667 };

const panelText = (game, selector) => deepAll(game, 'spider-lesson')[0]?.shadowRoot.querySelector(selector).textContent;

async function type(game, ...chords) {
  await keys.press(...chords);
  await settle(game);
}

describe('the lessons', () => {
  itNeeds('touch')('lead a newcomer from the first tip to the real game, which they leave as it was', async () => {
    const { game } = await openGame('', PHONE);
    const [before, events] = [[game.record, game.stats, shownCards(game)], recordEvents(game)];
    await press(game, 'Teach me');
    for (const [at, actions] of SOLUTIONS.entries()) {
      expect(panelText(game, 'h2')).to.equal(`Lesson ${at + 1} of 10`);
      for (const action of actions) await dragAction(game, action, { pointer: touch, restMs: 20 });
      await settle(game);
      expect([deepAll(game, ':focus-visible:not(.game)'), buttonOf(game, '2 suits')]).to.eql([[], undefined]);
      await press(game, at < 9 ? 'Next lesson' : 'Play a real game');
    }
    expect([game.record, game.stats, shownCards(game)]).to.eql(before);
    expect(events.map(({ type }) => type)).to.eql([]);
    expect(deepAll(game, '.tip')[0].textContent).to.contain('Your turn');
  });

  it('work by keys, are spoken, and say why a try was wrong', async () => {
    const page = await openGame('seed="1"');
    const { game } = page;
    game.play('deal');
    await press(game, 'Help');
    await press(game, 'Teach me');
    expect(speechOf(game)).to.match(
      /Lesson 1 of 10\. A card goes on .* that fits\. 1: 9 of spades\. 2: .* the arrow keys and Enter\.$/,
    );
    await type(game, 'Enter', 'End', 'Enter');
    expect([panelText(game, '.answer'), messageOf(game)]).to.eql(['A card goes on one that is a rank higher.', '']);
    await type(game, 'Home', 'ArrowRight', 'Enter', 'End', 'Enter');
    expect(speechOf(game)).to.contain('Moved 6 of hearts to column 4. Well done!');
    await type(game, 'Enter');
    await type(game, 'Home', 'Enter', 'ArrowRight', 'Enter');
    expect(speechOf(game)).to.contain('no hidden card lay under the 9');
    expect(await axeViolations(page)).to.eql([]);
    await type(game, 'Enter');
    expect([shownCards(game)[0], buttonOf(game, 'Try again')]).to.eql([['9S'], undefined]);
    await type(game, 'Escape');
    expect([shownCards(game).length, game.state.moves, speechOf(game)]).to.eql([10, 1, 'Game resumed. Deal 1.']);
  });

  it('sound like a game', async () => {
    const page = await openGame('sound');
    await press(page.game, 'Teach me');
    // With no sound device the audio may never start, and the game saves up no notes for it.
    Object.defineProperty(page.window.BaseAudioContext.prototype, 'state', { value: 'running' });
    const notes = countNotes(page);
    await type(page.game, 'Enter', 'End', 'Enter');
    expect(notes.count, 'a refusal').to.equal(2);
    await tapCard(page.game, 1);
    expect(notes.count, 'a move').to.equal(3);
    await type(page.game, 'u');
    expect(notes.count, 'an undo').to.equal(5);
  });

  it('open at the first that is not solved, also after a reload', async () => {
    const page = await openGame('controls="none"');
    expect(page.game.command('learn')).to.equal(true);
    await tapCard(page.game, 1);
    await press(page.game, 'Skip this lesson');
    await press(page.game, 'Skip this lesson');
    await tapCard(page.game, 1, 1);
    await page.reload();
    page.game.command('learn');
    await settle(page.game);
    expect(panelText(page.game, 'h2')).to.equal('Lesson 2 of 10');
  });
});
