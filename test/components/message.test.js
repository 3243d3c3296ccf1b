import '../../dist/lib/core/chrome/message/message.js';
import { all, buttonNamed, expect, fixture, heard, html, update } from '../support/fixtures.js';

const open = (message) => fixture(html`<spider-message .message=${message}></spider-message>`);

describe('<spider-message>', () => {
  it('shows a phrase with its values, and hides when there is none', async () => {
    const element = await open({ text: ['winCount', { n: 1 }] });
    const [note] = all(element, '.note');
    expect([note.textContent.trim(), all(element, 'button')]).to.eql(['1 win', []]);
    await update(element, { message: undefined });
    expect(note.hidden).to.equal(true);
  });

  it('shows the offers that `controls` allows, and says which was pressed', async () => {
    const offers = [{ label: ['undo'] }, { label: ['restart'], needs: 'solver' }];
    const element = await open({ text: ['lost'], offers });
    const events = heard(element, 'offer', 'close');
    expect(buttonNamed(element, 'Restart')).to.equal(undefined);
    await update(element, { controls: 'solver' });
    for (const name of ['Restart', 'Close']) buttonNamed(element, name).click();
    expect(events).to.eql([
      ['offer', offers[1]],
      ['close', null],
    ]);
  });

  it('runs a progress bar for as long as the work may take', async () => {
    const element = await open({ text: ['loading'], progressMs: 9000 });
    const [bar] = all(element, '[role=progressbar]');
    expect(bar.getAnimations().map(({ effect }) => effect.getTiming().duration)).to.eql([9000]);
  });
});
