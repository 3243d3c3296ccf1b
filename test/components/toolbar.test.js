import '../../dist/lib/core/chrome/toolbar/toolbar.js';
import { all, buttonNamed, expect, fixture, heard, html, update } from '../support/fixtures.js';

const BUTTONS = [
  { command: 'undo', label: 'undo', group: 'end', icon: 'M0 0', enabled: false },
  { command: 'help', label: 'help', group: 'tools', icon: 'M0 0', enabled: true },
  { command: 'new', label: 'newGame', group: 'start', icon: 'M0 0', enabled: true },
];

const open = (controls) => fixture(html`<spider-toolbar .buttons=${BUTTONS} .controls=${controls}></spider-toolbar>`);
const labelsOf = (toolbar) => all(toolbar, 'button').map(({ ariaLabel }) => ariaLabel);
const countersOf = (toolbar) =>
  all(toolbar, '.counters div').map(({ textContent }) => textContent.trim().split(/\s+/).join(' '));

describe('<spider-toolbar>', () => {
  it('orders its buttons by group, and has a menu only if something folds into it', async () => {
    const toolbar = await open('');
    expect(labelsOf(toolbar)).to.eql(['Menu', 'New game', 'Help', 'New game', 'Undo']);
    await update(toolbar, { arrangement: 'upright' });
    expect(labelsOf(toolbar)).to.eql(['Menu', 'New game', 'Help']);
    await update(toolbar, { arrangement: 'wide', buttons: [BUTTONS[0]] });
    expect(labelsOf(toolbar)).to.eql(['Undo']);
  });

  it('names the command, the suits or the menu that was pressed, but not a disabled button', async () => {
    const toolbar = await open('suits');
    const events = heard(toolbar, 'command', 'suits-pick', 'menu-toggle');
    for (const name of ['Undo', 'New game', 'Menu', '4 suits']) buttonNamed(toolbar, name).click();
    expect(events).to.eql([
      ['command', 'new'],
      ['menu-toggle', false],
      ['menu-toggle', true],
      ['suits-pick', 4],
    ]);
  });

  it('shows the counters that `controls` has as whole words', async () => {
    const toolbar = await open('score moves time');
    await update(toolbar, { score: 2733, moves: 67, clock: { seconds: 3847, running: false } });
    expect(countersOf(toolbar)).to.eql(['Score 2,733', 'Moves 67', 'Time 1:04:07']);
    await update(toolbar, { controls: 'scoreboard moves timer' });
    expect(countersOf(toolbar)).to.eql(['Moves 67']);
  });
});
