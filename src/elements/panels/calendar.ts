import { html, nothing, type TemplateResult } from 'lit';
import type { App } from '../../controllers/app.js';
import { addDays, dailyStreak, today } from '../../game/days.js';
import { daysWon } from '../../game/stats.js';
import { iconButton } from '../controls.js';

const MONDAY = 1;

/** 1 for Monday to 7 for Sunday, where the browser knows. */
function firstWeekday(lang: string): number {
  const locale = new Intl.Locale(lang) as { getWeekInfo?(): { firstDay: number } };
  return locale.getWeekInfo?.().firstDay ?? MONDAY;
}

/** A month with the days marked whose daily deal was won. */
export function calendar({ t, dialogs, profile }: App): TemplateResult {
  const won = daysWon(profile.ledger.results);
  const { month = 0 } = dialogs.draft;
  const now = today();
  const start = new Date(`${now.slice(0, 8)}01`);
  start.setUTCMonth(start.getUTCMonth() + month);
  const first = start.toISOString().slice(0, 10);
  const lead = (start.getUTCDay() + 7 - firstWeekday(t.lang)) % 7;
  // Always six weeks, so that the buttons stay put from month to month.
  const days = Array.from({ length: 42 }, (_, at) => addDays(first, at - lead));
  const format = (day: string, parts: Intl.DateTimeFormatOptions): string =>
    new Date(day).toLocaleDateString(t.lang, { ...parts, timeZone: 'UTC' });

  const cell = (day: string): TemplateResult =>
    day.startsWith(first.slice(0, 8))
      ? html`<span
          class="day ${won.has(day) ? 'marked' : ''}"
          role=${won.has(day) ? 'img' : nothing}
          aria-label=${won.has(day) ? t('dayWon', { day: format(day, { dateStyle: 'long' }) }) : nothing}
          aria-current=${day === now ? 'date' : nothing}
          >${Number(day.slice(8))}</span
        >`
      : html`<span>&nbsp;</span>`;
  return html`<div>
    <div class="field">
      ${iconButton('previousMonth', t('previousMonth'), () => dialogs.edit({ month: month - 1 }))}
      <h3 aria-live="polite" .textContent=${format(first, { month: 'long', year: 'numeric' })}></h3>
      ${iconButton('nextMonth', t('nextMonth'), () => dialogs.edit({ month: Math.min(0, month + 1) }))}
    </div>
    <div class="month">
      ${days.slice(0, 7).map((day) => html`<small aria-hidden="true">${format(day, { weekday: 'narrow' })}</small>`)}
      ${days.map(cell)}
    </div>
    <p>${t('dailyStreak', { n: dailyStreak(won) })}</p>
  </div>`;
}
