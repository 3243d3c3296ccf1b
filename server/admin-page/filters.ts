import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { addDays, isDay } from '../../src/core/deals/days.js';
import { daysOf } from '../../src/standings-element/periods.js';
import { hasDays, type View } from './view.js';
import { VARIANT_NAMES } from './words.js';

type Options = [value: string, name: string][];
type Change = (change: Partial<View>) => void;

const PERIODS: Options = Object.entries({ day: 'Day', week: 'Week', month: 'Month', all: 'All time' });
const VARIANTS: Options = [['', 'Any'], ...Object.entries(VARIANT_NAMES)];
const SUITS: Options = [['', 'Any'], ...Object.entries({ 1: '1', 2: '2', 4: '4' })];
const GRADES: Options = [
  ['', 'Any'],
  ...Object.entries({ none: 'Not graded', easy: 'Easy', medium: 'Medium', hard: 'Hard', weekly: 'Weekly' }),
];

function renderDay({ period, day }: View, change: Change): unknown {
  const days = daysOf(period, day);
  if (!days) return nothing;
  const pick = ({ target }: Event): void => {
    const { value } = target as HTMLInputElement;
    if (isDay(value)) change({ day: value });
  };
  return html`<div class="day">
    <button aria-label="The ${period} before" @click=${() => change({ day: addDays(days.from, -1) })}>‹</button>
    <input type="date" aria-label="Day" .value=${day} @change=${pick} />
    <button aria-label="The ${period} after" @click=${() => change({ day: addDays(days.to, 1) })}>›</button>
  </div>`;
}

export function renderFilters(view: View, boards: string[], change: Change): TemplateResult {
  const menu = (label: string, key: keyof View, options: Options, isOn = true): TemplateResult =>
    html`<label>
      ${label}
      <select
        name=${key}
        ?disabled=${!isOn}
        @change=${({ target }: Event) => change({ [key]: (target as HTMLSelectElement).value })}
      >
        ${options.map(([value, name]) => html`<option value=${value} .selected=${live(value === view[key])}>${name}</option>`)}
      </select>
    </label>`;
  const boardOptions: Options = [...new Set([...boards, view.board])].map((board) => [board, board || 'No name']);
  return html`<section class="card filters" aria-label="Filters">
    <div class="fields">
      ${menu('Board', 'board', boardOptions)} ${menu('Period', 'period', PERIODS)} ${renderDay(view, change)}
    </div>
    <div class="fields deal">
      ${menu('Game', 'variant', VARIANTS)} ${menu('Suits', 'suits', SUITS)}
      ${menu('Difficulty', 'difficulty', GRADES, hasDays(view))}
    </div>
  </section>`;
}
