import '../../dist/lib/components/dialogs/calendar.js';
import '../../dist/lib/components/dialogs/deal-picker.js';
import '../../dist/lib/components/dialogs/stats-actions.js';
import { addDays, today } from '../../dist/lib/deals/days.js';
import { all, buttonNamed, expect, fixture, heard, html, update } from '../support/fixtures.js';

async function press(element, name) {
  buttonNamed(element, name).click();
  await element.updateComplete;
}

describe('<spider-solitaire-calendar>', () => {
  it('marks the days won, goes back by months, and never past this one', async () => {
    const endOfLastMonth = addDays(`${today().slice(0, 8)}01`, -1);
    const calendar = await fixture(
      html`<spider-solitaire-calendar .daysWon=${new Set([today(), endOfLastMonth])}></spider-solitaire-calendar>`,
    );
    const marked = () => all(calendar, '[role=img]').map(({ textContent }) => Number(textContent));
    const dayOf = (day) => Number(day.slice(8));
    await press(calendar, 'Next month');
    expect([marked(), all(calendar, '[aria-current]').length]).to.eql([[dayOf(today())], 1]);
    await press(calendar, 'Previous month');
    expect([marked(), all(calendar, '.day').length]).to.eql([[dayOf(endOfLastMonth)], dayOf(endOfLastMonth)]);
  });
});

describe('<spider-solitaire-deal-picker>', () => {
  const open = () =>
    fixture(
      html`<spider-solitaire-deal-picker .rules=${{ variant: 'spider', suits: 2 }}></spider-solitaire-deal-picker>`,
    );

  it('gives the deal that was pressed, with the rules as picked', async () => {
    const picker = await open();
    const events = heard(picker, 'deal-pick');
    expect(buttonNamed(picker, 'This page’s deal')).to.equal(undefined);
    await press(picker, 'Today’s deal');
    all(picker, 'label')
      .find(({ textContent }) => textContent.trim() === 'Spiderette')
      .click();
    await update(picker, { hostSeed: 7 });
    await press(picker, 'This page’s deal');
    expect(events.map(([, deal]) => deal)).to.eql([
      { variant: 'spider', suits: 2, seed: 'daily' },
      { variant: 'spiderette', suits: 2, seed: 7 },
    ]);
  });

  it('takes a typed deal by Enter, but not an empty one, nor the Enter that ends a composition', async () => {
    const picker = await open();
    const events = heard(picker, 'deal-pick', 'bad-seed');
    const [input] = all(picker, '[type=text]');
    for (const [value, isComposing] of [
      [' ', false],
      ['kumo', true],
      [' web ', false],
    ]) {
      Object.assign(input, { value }).dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', isComposing }));
    }
    expect(events.map(([name, deal]) => deal?.seed ?? name)).to.eql(['bad-seed', 'web']);
  });
});

describe('<spider-solitaire-stats-actions>', () => {
  it('asks before a reset, and keeps the focus as its buttons change', async () => {
    const actions = await fixture(html`<spider-solitaire-stats-actions></spider-solitaire-stats-actions>`);
    const events = heard(actions, 'stats-reset', 'stats-export');
    const focused = [];
    for (const name of ['Reset', 'Cancel', 'Export', 'Reset', 'Reset']) {
      await press(actions, name);
      focused.push(document.activeElement.textContent);
    }
    expect(events.map(([name]) => name)).to.eql(['stats-export', 'stats-reset']);
    expect(focused).to.eql(['Cancel', 'Export', 'Export', 'Cancel', 'Export']);
  });
});
