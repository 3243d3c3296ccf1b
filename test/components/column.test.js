import { CardViews } from '../../dist/lib/core/table/art/card-view.js';
import { Scene } from '../../dist/lib/core/table/layout/scene.js';
import '../../dist/lib/core/table/column.js';
import { play } from '../../dist/lib/engine/index.js';
import { all, expect, fixture, GEOMETRY, heard, html, POSITION, update } from '../support/fixtures.js';

const propertiesOf = (position, index) => ({
  column: position.columns[index],
  offsets: new Scene(position, GEOMETRY).offsets[index],
});

function open(index, views = new CardViews()) {
  const { column, offsets } = propertiesOf(POSITION, index);
  return fixture(
    html`<spider-column
      .index=${index}
      .column=${column}
      .offsets=${offsets}
      .geometry=${GEOMETRY}
      .views=${views}
    ></spider-column>`,
  );
}

const codesOf = (column, selector = '.card') => all(column, selector).map(({ dataset }) => dataset.card);

describe('<spider-column>', () => {
  it('draws its cards at their offsets, and names only those that are face up', async () => {
    const column = await open(0);
    expect(codesOf(column)).to.eql([undefined, undefined, '5S', '4S']);
    expect(all(column, '.card').map(({ offsetTop }) => offsetTop)).to.eql(column.offsets);
    expect(all(column, '[aria-label]').map(({ ariaLabel }) => ariaLabel)).to.eql([
      'Column 1',
      '5 of spades',
      '4 of spades',
    ]);
  });

  it('marks what is covered, chosen and hinted, and its end', async () => {
    const column = await open(2);
    await update(column, { chosen: 1, hinted: 0, endMark: 'target' });
    expect(['.blocked', '[aria-selected=true]', '.hinted'].map((mark) => codesOf(column, mark))).to.eql([
      ['9S'],
      ['3S'],
      ['9S', '3S'],
    ]);
    expect(all(column, '.end.target')).to.have.length(1);
  });

  it('is a tab stop only while it has the cursor, and points at the slot when empty', async () => {
    const column = await open(3);
    const [list] = all(column, '[role=listbox]');
    expect(list.tabIndex).to.equal(-1);
    await update(column, { cursor: -1, isSteered: true });
    const option = column.shadowRoot.getElementById(list.getAttribute('aria-activedescendant'));
    expect([list.tabIndex, option.ariaLabel]).to.eql([0, 'Empty']);
  });

  it('says when it gets and loses the focus', async () => {
    const column = await open(0);
    const events = heard(column, 'column-focus', 'column-blur');
    column.focus();
    column.shadowRoot.activeElement.blur();
    expect(events.map(([name]) => name)).to.eql(['column-focus', 'column-blur']);
  });

  it('takes over the very element of a card that another column gives up', async () => {
    const views = new CardViews();
    const [from, to] = [await open(0, views), await open(1, views)];
    const card = all(from, '.card').at(-1);
    const { position } = play(POSITION, { from: 0, to: 1, count: 2 });
    await Promise.all([update(to, propertiesOf(position, 1)), update(from, propertiesOf(position, 0))]);
    expect([codesOf(from), all(to, '.card').at(-1) === card]).to.eql([[undefined, '2S'], true]);
  });
});
