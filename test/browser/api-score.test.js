import { expect, holdTime, openGame, partsOf, until } from '../support/api.js';

describe('the clock', () => {
  it('is saved when the page closes, and runs on when it opens', async () => {
    const page = await openGame('seed="7"');
    const pass = holdTime(page);
    page.game.play('deal');
    pass(600);
    await page.reload();
    const { seconds } = page.game.state;
    expect(seconds).to.be.within(600, 630);
    const shown = () => /10:\d\d/.exec(partsOf(page.game, 'toolbar')[0].shadowRoot.textContent)[0];
    const first = shown();
    await until(() => shown() > first, 'the clock to tick');
  });
});
