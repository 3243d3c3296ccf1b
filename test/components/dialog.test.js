import '../../dist/lib/core/chrome/dialog/dialog-frame.js';
import { all, buttonNamed, expect, fixture, heard, html, update } from '../support/fixtures.js';

const open = (dialog) =>
  fixture(html`<spider-dialog .dialog=${dialog} .content=${html`<button>Inside</button>`}></spider-dialog>`);
const click = (element) => element.dispatchEvent(new MouseEvent('click', { detail: 1, bubbles: true }));

describe('<spider-dialog>', () => {
  it('has neither elements nor styles until it is opened', async () => {
    const frame = await open();
    expect([all(frame, '*'), [...frame.shadowRoot.adoptedStyleSheets]]).to.eql([[], []]);
    await update(frame, { dialog: { title: 'help' }, remark: { text: ['caughtUp'] } });
    expect(all(frame, 'h2, .body button, .remark p').map(({ textContent }) => textContent)).to.eql([
      'Help',
      'Inside',
      'Caught up with your game in another tab.',
    ]);
    expect(getComputedStyle(all(frame, '.backdrop')[0]).position).to.equal('absolute');
  });

  it('asks to be closed by its button, and by a click beside it unless it celebrates', async () => {
    const frame = await open({ title: 'help' });
    const events = heard(frame, 'close');
    const closes = (act) => (act(), events.splice(0).length);
    const backdrop = () => all(frame, '.backdrop')[0];
    expect(closes(() => buttonNamed(frame, 'Close').click())).to.equal(1);
    expect(closes(() => click(backdrop()))).to.equal(1);
    expect(closes(() => click(buttonNamed(frame, 'Inside')))).to.equal(0);
    await update(frame, { dialog: { title: 'won', celebrates: true } });
    expect(closes(() => click(backdrop()))).to.equal(0);
  });

  it('takes the focus, and gives each dialog elements of its own', async () => {
    const frame = await open({ title: 'help' });
    frame.focus();
    const first = frame.shadowRoot.activeElement;
    await update(frame, { dialog: { title: 'help' } });
    expect([first.localName, first.isConnected, all(frame, 'dialog').length]).to.eql(['dialog', false, 1]);
  });

  it('asks for its remark to go when the next thing is pressed', async () => {
    const frame = await open({ title: 'stats' });
    const events = heard(frame, 'remark-dismiss');
    await update(frame, { remark: { text: ['winCount', { n: 2 }] } });
    buttonNamed(frame, 'Inside').click();
    expect(events).to.have.length(1);
  });
});
