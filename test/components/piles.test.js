import '../../dist/lib/core/table/piles/runs.js';
import '../../dist/lib/core/table/piles/stock.js';
import { all, expect, fixture, GEOMETRY, heard, html, update } from '../support/fixtures.js';

describe('<spider-stock>', () => {
  const open = (rows) => fixture(html`<spider-stock .geometry=${GEOMETRY} .rows=${rows}></spider-stock>`);

  it('shows a back for each row, up to six, and a slot when it is empty', async () => {
    const stock = await open(9);
    const [button] = all(stock, 'button');
    const shown = () => [all(stock, '.back').length, all(stock, '.slot').length, button.ariaLabel, button.ariaDisabled];
    expect(shown()).to.eql([6, 0, 'Deal a row, 9 left', 'false']);
    expect(all(stock, '.count')[0].textContent).to.equal('9 left');
    await update(stock, { rows: 0 });
    expect(shown()).to.eql([0, 1, 'Deal a row, 0 left', 'true']);
  });

  it('asks for a deal at each click but those that follow in quick succession', async () => {
    const stock = await open(2);
    const events = heard(stock, 'deal');
    for (const detail of [0, 1, 2, 3]) all(stock, 'button')[0].dispatchEvent(new MouseEvent('click', { detail }));
    expect(events).to.have.length(2);
  });
});

describe('<spider-runs>', () => {
  it('has a place for each run, shows a finished one by its king, and counts them in its label', async () => {
    const runs = await fixture(html`<spider-runs .geometry=${GEOMETRY} .total=${8}></spider-runs>`);
    const label = () => all(runs, '[role=img]')[0].ariaLabel;
    expect([label(), all(runs, '.slot').length]).to.eql(['Finished runs: 0 of 8', 8]);
    await update(runs, { runs: [[{ rank: 13, suit: 'H' }], [{ rank: 13, suit: 'S' }]] });
    expect(label()).to.equal('Finished runs: 2 of 8');
    expect(all(runs, '.card').map(({ className, textContent }) => `${className} ${textContent}`)).to.eql([
      'card H K',
      'card S K',
    ]);
    expect(runs.elementOf(1) === all(runs, '.card')[1]).to.equal(true);
  });
});
