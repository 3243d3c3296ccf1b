import type { Core } from '../../core/element/core.js';
import { html, nothing } from 'lit';
import { minutesToNextDay } from '../../core/deals/days.js';
import type { Translator } from '../../core/i18n/translator.js';
import { dailyStreaksOf, wonDays } from '../../core/storage/results/daily-results.js';
import { button } from '../../core/ui/buttons.js';

/** What the win dialog says of a daily deal: the streak, and today's deal or the time until the next. */
export function renderDailyNote(t: Translator, day: string | undefined, core: Core): unknown {
  if (!day) return nothing;
  const { host, pageDeals, dealRequests, loader } = core;
  const { results } = core.profile;
  const { today } = pageDeals;
  const goToToday = (): void => dealRequests.choose(pageDeals.daily(loader.rules));
  const { onTime, late } = wonDays(results);
  const wait = minutesToNextDay(host.timezone);
  const streak = late.has(day) ? t('wonLate') : t('dailyStreak', { n: dailyStreaksOf(results, today).streak });
  const next =
    day === today || onTime.has(today)
      ? html`<span .textContent=${t('nextDaily', { hours: Math.floor(wait / 60), minutes: wait % 60 })}></span>`
      : button(t('dailyDeal'), goToToday);
  return html`<p class="field daily-note"><strong .textContent=${streak}></strong> ${next}</p>`;
}

/** After any other deal, today's is offered to a player who has yet to win it. */
export function renderInvitation(t: Translator, core: Core): unknown {
  const { commands, pageDeals, dealRequests, loader, profile } = core;
  if (!commands.isOffered('deals') || wonDays(profile.results).onTime.has(pageDeals.today)) return nothing;
  return html`<p class="field daily-note">
    <span .textContent=${t('dailyInvitation')}></span>
    ${button(t('dailyDeal'), () => dealRequests.choose(pageDeals.todays(loader.rules)))}
  </p>`;
}
