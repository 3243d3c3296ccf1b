import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { addDays, isDay, today } from '../../core/deals/days.js';
import { formatDay } from '../../core/i18n/names.js';
import { iconButton } from '../../core/ui/buttons.js';
import { define } from '../../core/ui/define.js';
import { LightElement } from '../../core/ui/game-element.js';
import { calendarStyles } from './calendar.styles.js';
import { firstWeekday } from './first-weekday.js';

const PREVIOUS_ICON = 'M14 6l-6 6 6 6';
const NEXT_ICON = 'M10 6l6 6-6 6';
/** A month always takes six weeks, so that the buttons stay put from one to the next. */
const SHOWN_WEEKS = 6;

/** Each mark is the key of a day's spoken name, and has a word in the legend. */
const LEGEND = { dayWon: 'markWon', dayWonLate: 'markWonLate', dayUnderWay: 'markUnderWay' } as const;
export type DayMark = keyof typeof LEGEND;

const isWon = (mark?: DayMark): boolean => mark === 'dayWon' || mark === 'dayWonLate';

/** The `YYYY-MM` of a day. */
const monthOf = (day: string): string => day.slice(0, 7);

/** The same date of another month, or that month's last day if it is too short. */
function addMonths(day: string, months: number): string {
  const [year, month, date] = day.split('-').map(Number);
  const length = new Date(Date.UTC(year, month + months, 0)).getUTCDate();
  return new Date(Date.UTC(year, month - 1 + months, Math.min(date, length))).toISOString().slice(0, 10);
}

/** A month of daily deals, in which any day up to today can be picked. */
export class SpiderCalendar extends LightElement<{ 'day-pick': string }> {
  static override styles = calendarStyles;

  /** Days are `YYYY-MM-DD`. */
  @property({ attribute: false }) today = today();
  /** Gives the marks of the days of a `YYYY-MM`. */
  @property({ attribute: false }) marksOf: (month: string) => ReadonlyMap<string | undefined, DayMark> = () =>
    new Map();

  /** The day that takes the focus, whose month is shown. */
  @state() private cursor?: string;

  get #cursor(): string {
    return this.cursor ?? this.today;
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const first = `${monthOf(this.#cursor)}-01`;
    const start = addDays(first, -this.#placeInWeek(first));
    const weeks = Array.from({ length: SHOWN_WEEKS }, (_, week) =>
      Array.from({ length: 7 }, (_, day) => addDays(start, 7 * week + day)),
    );
    const title = formatDay(t, first, { month: 'long', year: 'numeric' });
    const marks = this.marksOf(monthOf(first));
    const isMonthWon = weeks.flat().every((day) => monthOf(day) !== monthOf(first) || isWon(marks.get(day)));
    const renderWeek = (week: string[]): TemplateResult =>
      html`<tr>
        ${week.map((day) => html`<td>${monthOf(day) === monthOf(first) ? this.#renderDay(day, marks.get(day)) : nothing}</td>`)}
      </tr>`;
    return html`<div class="calendar">
      <div class="field">
        ${iconButton(PREVIOUS_ICON, t('previousMonth'), () => this.#moveTo(addMonths(this.#cursor, -1)))}
        <h3 aria-live="polite" aria-atomic="true">
          <span .textContent=${title}></span>
          ${isMonthWon ? html`<small class="accented" .textContent=${t('monthWon')}></small>` : nothing}
        </h3>
        ${iconButton(NEXT_ICON, t('nextMonth'), () => this.#moveTo(addMonths(this.#cursor, 1)))}
      </div>
      <table
        class="month"
        role="grid"
        aria-label=${isMonthWon ? `${title} \u00b7 ${t('monthWon')}` : title}
        @keydown=${this.#onKeyDown}
      >
        <thead>
          <tr>
            ${weeks[0].map((day) => this.#renderWeekday(day))}
          </tr>
        </thead>
        <tbody>
          ${weeks.map(renderWeek)}
        </tbody>
      </table>
      <div class="legend" aria-hidden="true">
        ${Object.entries(LEGEND).map(
          ([mark, word]) => html`<span><span class="day ${mark}"></span><span .textContent=${t(word)}></span></span>`,
        )}
      </div>
    </div>`;
  }

  #renderWeekday(day: string): TemplateResult {
    const name = (weekday: 'long' | 'narrow'): string => formatDay(this.t, day, { weekday });
    return html`<th scope="col" abbr=${name('long')} .textContent=${name('narrow')}></th>`;
  }

  #renderDay(day: string, mark?: DayMark): TemplateResult {
    const { t } = this;
    const name = formatDay(t, day, { dateStyle: 'long' });
    return html`<button
      type="button"
      class="day ${mark ?? ''}"
      tabindex=${day === this.#cursor ? 0 : -1}
      ?disabled=${day > this.today}
      aria-label=${mark ? t(mark, { day: name }) : name}
      aria-current=${day === this.today ? 'date' : nothing}
      .textContent=${t.number(Number(day.slice(8)))}
      @focus=${() => (this.cursor = day)}
      @click=${() => this.fire('day-pick', day)}
    ></button>`;
  }

  #placeInWeek(day: string): number {
    return (new Date(day).getUTCDay() + 7 - firstWeekday(this.t.lang)) % 7;
  }

  #dayForKey(key: string): string | undefined {
    const day = this.#cursor;
    const forward = this.matches(':dir(rtl)') ? -1 : 1;
    const place = this.#placeInWeek(day);
    const days = { ArrowRight: forward, ArrowLeft: -forward, ArrowDown: 7, ArrowUp: -7, Home: -place, End: 6 - place }[
      key
    ];
    const months = { PageDown: 1, PageUp: -1 }[key];
    if (months) return addMonths(day, months);
    return days === undefined ? undefined : addDays(day, days);
  }

  #onKeyDown(event: KeyboardEvent): void {
    const day = event.altKey || event.ctrlKey || event.metaKey ? undefined : this.#dayForKey(event.key);
    if (!day) return;
    event.preventDefault();
    this.#moveTo(day);
    // The button that has the focus may be gone from the next month, and the game would then take the focus back.
    this.performUpdate();
    this.querySelector<HTMLElement>('.day[tabindex="0"]')?.focus();
  }

  #moveTo(day: string): void {
    if (isDay(day)) this.cursor = day > this.today ? this.today : day;
  }
}

define('spider-solitaire-calendar', SpiderCalendar);
