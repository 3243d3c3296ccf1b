import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { addDays, dailyStreak, today } from '../../deals/days.js';
import { iconButton } from '../buttons.js';
import { define } from '../define.js';
import { LightElement } from '../game-element.js';

const PREVIOUS_ICON = 'M14 6l-6 6 6 6';
const NEXT_ICON = 'M10 6l6 6-6 6';
const MONDAY = 1;
/** A month always takes six weeks, so that the buttons stay put from one to the next. */
const SHOWN_DAYS = 42;

/** Gives 1 for Monday to 7 for Sunday, where the browser knows. */
function firstWeekday(lang: string): number {
  const locale = new Intl.Locale(lang) as { getWeekInfo?(): { firstDay: number } };
  return locale.getWeekInfo?.().firstDay ?? MONDAY;
}

/** The `YYYY-MM` of a day. */
const monthOf = (day: string): string => day.slice(0, 7);

/** A month, with the days marked whose daily deal was won. */
export class SpiderCalendar extends LightElement {
  static override styles = css`
    .month {
      display: grid;
      grid-template-columns: repeat(7, 1fr);
      gap: 2px;
      line-height: 2;
      text-align: center;
    }

    .day {
      border-radius: 1em;
    }

    .day[aria-current] {
      outline: 2px solid var(--_ink);
      outline-offset: -2px;
    }
  `;

  /** Each is a `YYYY-MM-DD`. */
  @property({ attribute: false }) daysWon: ReadonlySet<string> = new Set();

  @state() private monthsBack = 0;

  protected override render(): TemplateResult {
    const { t } = this;
    const start = new Date(`${monthOf(today())}-01`);
    start.setUTCMonth(start.getUTCMonth() - this.monthsBack);
    const first = start.toISOString().slice(0, 10);
    const daysBefore = (start.getUTCDay() + 7 - firstWeekday(t.lang)) % 7;
    const days = Array.from({ length: SHOWN_DAYS }, (_, at) => addDays(first, at - daysBefore));
    const weekday = (day: string): TemplateResult =>
      html`<small aria-hidden="true" .textContent=${this.#format(day, { weekday: 'narrow' })}></small>`;
    return html`
      <div class="field">
        ${iconButton(PREVIOUS_ICON, t('previousMonth'), () => this.#goBack(1))}
        <h3 aria-live="polite" .textContent=${this.#format(first, { month: 'long', year: 'numeric' })}></h3>
        ${iconButton(NEXT_ICON, t('nextMonth'), () => this.#goBack(-1))}
      </div>
      <div class="month">
        ${days.slice(0, 7).map(weekday)}
        ${days.map((day) => (monthOf(day) === monthOf(first) ? this.#renderDay(day) : html`<span>&nbsp;</span>`))}
      </div>
      <p .textContent=${t('dailyStreak', { n: dailyStreak(this.daysWon) })}></p>
    `;
  }

  #renderDay(day: string): TemplateResult {
    const won = this.daysWon.has(day);
    return html`<span
      class=${classMap({ day: true, accented: won })}
      role=${won ? 'img' : nothing}
      aria-label=${won ? this.t('dayWon', { day: this.#format(day, { dateStyle: 'long' }) }) : nothing}
      aria-current=${day === today() ? 'date' : nothing}
      .textContent=${String(new Date(day).getUTCDate())}
    ></span>`;
  }

  #format(day: string, parts: Intl.DateTimeFormatOptions): string {
    return new Date(day).toLocaleDateString(this.t.lang, { ...parts, timeZone: 'UTC' });
  }

  #goBack(months: number): void {
    this.monthsBack = Math.max(0, this.monthsBack + months);
  }
}

define('spider-solitaire-calendar', SpiderCalendar);
