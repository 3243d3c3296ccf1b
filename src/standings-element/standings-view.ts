import { html, nothing, type TemplateResult } from 'lit';
import type { StringKey } from '../core/i18n/strings.js';
import type { Phrase, Translator } from '../core/i18n/translator.js';
import { namesakeTags } from '../shared/leaderboard-client/namesakes.js';
import type { Days, Period } from './periods.js';
import type { Answer, Total } from './totals.js';

const TITLES: Record<Period, StringKey> = {
  day: 'standingsDay',
  week: 'standingsWeek',
  month: 'standingsMonth',
  all: 'standingsAll',
};

export interface StandingsView extends Answer {
  period: Period;
  days?: Days;
  isRetrying: boolean;
  retry(): void;
}

function datesOf(t: Translator, { from, to }: Days): string {
  const format = new Intl.DateTimeFormat(t.lang, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  return format.formatRange(new Date(from), new Date(to));
}

function renderTable(t: Translator, totals: Total[], { showsDays }: { showsDays: boolean }): TemplateResult {
  const tags = namesakeTags(totals);
  const row = ({ name, days, score }: Total, at: number): TemplateResult =>
    html`<tr>
      <td .textContent=${t.number(at + 1)}></td>
      <th scope="row" class="name">
        <bdi translate="no" .textContent=${name}></bdi> <small translate="no" .textContent=${tags[at]}></small>
      </th>
      <td ?hidden=${!showsDays} .textContent=${t.number(days)}></td>
      <td .textContent=${t.number(score)}></td>
    </tr>`;
  return html`<table aria-labelledby="heading">
    <thead>
      <tr>
        <th scope="col" aria-label=${t('standingsPlace')}>#</th>
        <th scope="col" class="name" .textContent=${t('name')}></th>
        <th scope="col" ?hidden=${!showsDays} .textContent=${t('standingsDays')}></th>
        <th scope="col" .textContent=${t('score')}></th>
      </tr>
    </thead>
    <tbody>
      ${totals.map(row)}
    </tbody>
  </table>`;
}

function statusOf({ totals, problem, isRetrying }: StandingsView): Phrase | undefined {
  if (isRetrying) return ['loading'];
  if (problem) return problem;
  if (!totals) return ['loading'];
  return totals.length ? undefined : ['noWins'];
}

export function renderStandings(t: Translator, view: StandingsView): TemplateResult {
  const { period, days, totals, problem, isRetrying, retry } = view;
  const status = statusOf(view);
  return html`<div class="standings" lang=${t.lang} dir=${t.dir} tabindex="-1">
    <div class="heading" id="heading">
      <b .textContent=${t(TITLES[period])}></b> <span class="dates" .textContent=${days ? datesOf(t, days) : ''}></span>
    </div>
    ${totals?.length ? renderTable(t, totals, { showsDays: period !== 'day' }) : nothing}
    <p role="status" .textContent=${status ? t(...status) : ''}></p>
    ${problem?.[0] === 'standingsDown' ? html`<button type="button" aria-disabled=${isRetrying} @click=${retry} .textContent=${t('retry')}></button>` : nothing}
  </div>`;
}
