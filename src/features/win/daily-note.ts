import { html, nothing } from 'lit';
import { minutesToNextDay } from '../../core/deals/days.js';
import type { Translator } from '../../core/i18n/translator.js';
import { dailyStreaksOf, wonDays } from '../../core/storage/results/daily-results.js';
import type { Result } from '../../core/storage/results/results.js';
import { button } from '../../core/ui/buttons.js';

export interface DailyNoteOptions {
  /** The day of the deal that was won, if it was a daily one. */
  day: string | undefined;
  today: string;
  timezone: string | null;
  results: readonly Result[];
  goToToday(): void;
}

/** What the win dialog says of a daily deal: the streak, and today's deal or the time until the next. */
export function renderDailyNote(
  t: Translator,
  { day, today, timezone, results, goToToday }: DailyNoteOptions,
): unknown {
  if (!day) return nothing;
  const { onTime, late } = wonDays(results);
  const wait = minutesToNextDay(timezone);
  const streak = late.has(day) ? t('wonLate') : t('dailyStreak', { n: dailyStreaksOf(results, today).streak });
  const next =
    day === today || onTime.has(today)
      ? html`<span .textContent=${t('nextDaily', { hours: Math.floor(wait / 60), minutes: wait % 60 })}></span>`
      : button(t('dailyDeal'), goToToday);
  return html`<p class="field daily-note"><strong .textContent=${streak}></strong> ${next}</p>`;
}
