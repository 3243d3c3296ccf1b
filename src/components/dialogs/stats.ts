import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { SUIT_COUNTS } from '../../engine/variants.js';
import type { GameLoader } from '../../game/game-loader.js';
import { clockText } from '../../i18n/clock-text.js';
import type { StringKey } from '../../i18n/strings.js';
import type { Translator } from '../../i18n/translator.js';
import type { ProfileController } from '../../storage/profile-controller.js';
import type { Result } from '../../storage/results.js';
import { summarise, type Totals } from '../../storage/stats.js';
import type { Dialog, DialogController } from '../dialog/dialog-controller.js';
import { choices } from '../dialog/inputs.js';
import { renderLeaderboard, type LeaderboardOptions } from './leaderboard.js';
import './stats-actions.js';
import { downloadResults, importResults } from './stats-file.js';

const RECENT_GAMES = 24;
/** A game that was not won gets a bar of this height, in hundredths of the chart's. */
const STUB_HEIGHT = 12;
const NONE = '–';

const styles = css`
  spider-solitaire-stats-actions {
    display: contents;
  }

  .chart {
    width: 100%;
    height: 3.2em;
    border-bottom: 1px solid #888;
    fill: #888;
  }

  .chart .won {
    fill: var(--_accent);
  }
`;

export interface StatsDialogOptions extends LeaderboardOptions {
  profile: ProfileController;
  loader: Pick<GameLoader, 'rules'>;
  dialogs: Pick<DialogController, 'setRemark'>;
  isScored(): boolean;
}

function renderTotals(t: Translator, results: readonly Result[], isScored: boolean): TemplateResult {
  const stats = summarise(results);
  const columns = [stats, ...SUIT_COUNTS.map((suits) => stats.bySuits[suits])];
  const row = (label: StringKey, valueOf: (totals: Totals) => string): TemplateResult =>
    html`<tr>
      <th scope="row" .textContent=${t(label)}></th>
      ${columns.map((totals) => html`<td .textContent=${valueOf(totals)}></td>`)}
    </tr>`;
  const rows = [
    row('played', ({ played }) => t.number(played)),
    row('wins', ({ won }) => t.number(won)),
    row('winRate', ({ won, played }) => (played ? (won / played).toLocaleString(t.lang, { style: 'percent' }) : NONE)),
    isScored ? row('bestScore', ({ won, bestScore }) => (won ? t.number(bestScore) : NONE)) : nothing,
    row('bestTime', ({ bestSeconds }) => (bestSeconds === null ? NONE : clockText(bestSeconds))),
    row('streak', ({ streak }) => t.number(streak)),
    row('bestStreak', ({ bestStreak }) => t.number(bestStreak)),
  ];
  return html`<table>
    <thead>
      <tr>
        <th class="name" .textContent=${t('suits')}></th>
        <th .textContent=${t('all')}></th>
        ${SUIT_COUNTS.map((suits) => html`<th .textContent=${String(suits)}></th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

/** Each game gets a bar as high as its score. Those that were not won are stubs, so colour is not the only sign. */
function renderRecentGames(t: Translator, results: readonly Result[]): TemplateResult | typeof nothing {
  const recent = results.slice(-RECENT_GAMES);
  if (!recent.length) return nothing;
  const wins = recent.filter(({ outcome }) => outcome === 'won');
  const best = Math.max(1, ...wins.map(({ score }) => score));
  const bars = recent.map(({ outcome, score }, at) => {
    const won = outcome === 'won';
    const height = won ? (100 * score) / best : STUB_HEIGHT;
    return svg`<rect class=${classMap({ won })} x=${at} y=${100 - height} width=".75" height=${height}></rect>`;
  });
  return html`
    <p .textContent=${t('recent', { won: wins.length, n: recent.length })}></p>
    <svg class="chart" viewBox="0 0 ${RECENT_GAMES} 100" preserveAspectRatio="none" aria-hidden="true">${bars}</svg>
  `;
}

function renderStatistics(t: Translator, { profile, dialogs, isScored }: StatsDialogOptions): TemplateResult {
  const onImport = async ({ detail: picker }: CustomEvent<HTMLInputElement>): Promise<void> => {
    const file = picker.files?.[0];
    if (!file) return;
    dialogs.setRemark(await importResults(t, profile, file));
    // An emptied picker lets the same file be picked again.
    picker.value = '';
  };
  return html`
    ${renderTotals(t, profile.results, isScored())} ${renderRecentGames(t, profile.results)}
    <spider-solitaire-stats-actions
      @stats-export=${() => downloadResults(profile.syncResults())}
      @stats-import=${onImport}
      @stats-reset=${() => profile.resetResults()}
    ></spider-solitaire-stats-actions>
  `;
}

export function statsDialog(options: StatsDialogOptions): Dialog {
  const { profile, topTen, loader, isScored } = options;
  return {
    title: 'stats',
    styles,
    onOpen: () => profile.syncResults(),
    onClose: () => topTen.hide(),
    render(t) {
      const tabs = choices<'stats' | 'leaderboard'>({
        label: t('stats'),
        values: ['stats', 'leaderboard'],
        current: topTen.ranking ? 'leaderboard' : 'stats',
        nameOf: t,
        pick: (tab) => (tab === 'leaderboard' ? topTen.show(loader.rules) : topTen.hide()),
      });
      return [
        isScored() ? tabs : nothing,
        topTen.ranking ? renderLeaderboard(t, options) : renderStatistics(t, options),
      ];
    },
  };
}
