import '../../dist/lib/features/deal-picker/calendar.js';
import '../../dist/lib/features/deal-picker/deal-picker.js';
import '../../dist/lib/features/statistics/stats-actions.js';
import { addEnglish } from '../../dist/lib/core/i18n/strings.js';
import { text as pickerText } from '../../dist/lib/features/deal-picker/text.js';
import { text as statisticsText } from '../../dist/lib/features/statistics/text.js';
import { today } from '../../dist/lib/core/deals/days.js';
import { all, buttonNamed, expect, fixture, heard, html, update } from '../support/fixtures.js';

addEnglish({ ...pickerText, ...statisticsText });

async function press(element, name) {
  buttonNamed(element, name).click();
  await element.updateComplete;
}

describe('<spider-solitaire-calendar>', () => {
  it('marks days, goes back by months and never past this one, and gives the day that is pressed', async () => {
    const marks = new Map(Object.entries({ '2026-03-31': 'dayWon', '2026-02-28': 'dayUnderWay' }));
    const calendar = await fixture(
      html`<spider-solitaire-calendar .today=${'2026-03-31'} .marksOf=${() => marks}></spider-solitaire-calendar>`,
    );
    const events = heard(calendar, 'day-pick');
    await press(calendar, 'Next month');
    await press(calendar, 'March 31, 2026, won');
    await press(calendar, 'Previous month');
    await press(calendar, 'February 28, 2026, under way');
    expect([events.map(([, day]) => day), all(calendar, 'td button').length]).to.eql([[...marks.keys()], 28]);
  });

  it('says of a month that every day was won, on time or late, and not while one is only under way', async () => {
    const days = Array.from({ length: 28 }, (_, at) => [`2026-02-${String(at + 1).padStart(2, '0')}`, 'dayWon']);
    const calendar = await fixture(
      html`<spider-solitaire-calendar .today=${'2026-02-28'}></spider-solitaire-calendar>`,
    );
    const said = [];
    for (const last of ['dayWon', 'dayWonLate', 'dayUnderWay', undefined]) {
      await update(calendar, { marksOf: () => new Map([...days, ['2026-02-28', last]]) });
      said.push([
        all(calendar, 'h3')[0].innerText.replace(/\s+/g, ' ').trim(),
        all(calendar, '[role=grid]')[0].ariaLabel,
      ]);
    }
    const won = ['February 2026 Every day won', 'February 2026 · Every day won'];
    const plain = ['February 2026', 'February 2026'];
    expect(said).to.eql([won, won, plain, plain]);
  });
});

describe('<spider-solitaire-deal-picker>', () => {
  it('gives the deal that was pressed, with the rules as picked', async () => {
    const defaults = { variant: 'spider', suits: 2 };
    const picker = await fixture(
      html`<spider-solitaire-deal-picker .defaults=${defaults}></spider-solitaire-deal-picker>`,
    );
    const events = heard(picker, 'deal-pick');
    expect(buttonNamed(picker, 'This page’s deal')).to.equal(undefined);
    await press(picker, 'Today’s deal');
    Object.assign(all(picker, 'select')[0], { value: 'Spiderette' }).dispatchEvent(new Event('change'));
    await update(picker, { page: { ...picker.page, seed: 7 } });
    await press(picker, 'This page’s deal');
    expect(events.map(([, { origin, day }]) => [origin.variant, origin.suits, day ?? origin.seed])).to.eql([
      ['spider', 2, today()],
      ['spiderette', 2, 7],
    ]);
  });
});

describe('<spider-solitaire-deal-box>', () => {
  it('takes a typed deal by Enter, but not an empty one, nor the Enter that ends a composition', async () => {
    const box = await fixture(html`<spider-solitaire-deal-box></spider-solitaire-deal-box>`);
    const events = heard(box, 'deal-type');
    const [input] = all(box, '[type=text]');
    for (const [value, isComposing] of [
      [' ', false],
      ['kumo', true],
      [' web ', false],
    ]) {
      Object.assign(input, { value }).dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', isComposing }));
    }
    expect(events).to.eql([['deal-type', { kind: 'word', word: 'web' }]]);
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
