import { html, nothing, svg, type TemplateResult } from 'lit';
import type { App } from '../../controllers/app.js';
import { summarise, type Totals } from '../../game/stats.js';
import { SUIT_COUNTS } from '../../engine/variants.js';
import type { StringKey } from '../../view/strings.js';
import { clockText } from '../../view/translator.js';
import { button, choices } from '../controls.js';
import { leaderboardTable } from './leaderboard.js';
import { exportStats, importStats } from './stats-file.js';

const RECENT = 24;
const NONE = '–';

function totalsTable({ t, profile, scored }: App): TemplateResult {
  const stats = summarise(profile.ledger.results);
  const columns = [stats, ...SUIT_COUNTS.map((suits) => stats.bySuits[suits])];
  const row = (label: StringKey, value: (totals: Totals) => string): TemplateResult =>
    html`<tr>
      <th scope="row">${t(label)}</th>
      ${columns.map((totals) => html`<td>${value(totals)}</td>`)}
    </tr>`;
  const rate = ({ won, played }: Totals): string =>
    played ? (won / played).toLocaleString(t.lang, { style: 'percent' }) : NONE;
  return html`<table>
    <thead>
      <tr>
        <th class="name">${t('suits')}</th>
        <th>${t('all')}</th>
        ${SUIT_COUNTS.map((n) => html`<th>${n}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${row('played', ({ played }) => t.number(played))} ${row('wins', ({ won }) => t.number(won))}
      ${row('winRate', rate)}
      ${scored ? row('bestScore', ({ won, bestScore }) => (won ? t.number(bestScore) : NONE)) : nothing}
      ${row('bestTime', ({ bestSeconds }) => (bestSeconds === null ? NONE : clockText(bestSeconds)))}
      ${row('streak', ({ streak }) => t.number(streak))} ${row('bestStreak', ({ bestStreak }) => t.number(bestStreak))}
    </tbody>
  </table>`;
}

/** A bar for each game, as high as its score. Games that were not won are stubs, so colour is not the only sign. */
function recentChart({ t, profile }: App): TemplateResult | undefined {
  const recent = profile.ledger.results.slice(-RECENT);
  if (!recent.length) return;
  const wins = recent.filter(({ outcome }) => outcome === 'won');
  const best = Math.max(1, ...wins.map(({ score }) => score));
  const bars = recent.map((result, at) => {
    const won = wins.includes(result);
    const height = won ? (100 * result.score) / best : 12;
    return svg`<rect class=${won ? 'won' : ''} x=${at} y=${100 - height} width=".75" height=${height} />`;
  });
  return html`<p>${t('recent', { won: wins.length, n: recent.length })}</p>
    <svg class="chart" viewBox="0 0 ${RECENT} 100" preserveAspectRatio="none" aria-hidden="true">${bars}</svg>`;
}

function upkeep(app: App): TemplateResult {
  const { t, dialogs, profile } = app;
  const reset = (): void => {
    profile.ledger.reset();
    dialogs.edit({ resetting: false });
  };
  const pickFile = (event: Event): void => (event.target as Element).parentElement?.querySelector('input')?.click();
  return dialogs.draft.resetting
    ? html`<p role="alert">${t('confirmReset')}</p>
        <div class="row">
          ${button(t('cancel'), () => dialogs.edit({ resetting: false }))} ${button(t('reset'), reset, 'primary')}
        </div>`
    : html`<div class="row">
        ${button(t('export'), () => exportStats(app))} ${button(t('import'), pickFile)}
        ${button(t('reset'), () => dialogs.edit({ resetting: true }))}
        <input
          type="file"
          accept=".json"
          hidden
          @change=${(event: Event) => importStats(app, event.target as HTMLInputElement)}
        />
      </div>`;
}

export function statsPanel(app: App): TemplateResult {
  const { t, dialogs, scores, dealer } = app;
  const { tab = 'stats' } = dialogs.draft;
  const showTab = (picked: typeof tab): void => {
    dialogs.edit({ tab: picked });
    if (picked === 'leaderboard') void scores.show(dealer.rules);
  };
  return html`${app.scored ? choices(t('stats'), ['stats', 'leaderboard'] as const, tab, t, showTab) : nothing}
  ${tab === 'stats' ? [totalsTable(app), recentChart(app), upkeep(app)] : leaderboardTable(app)}`;
}
