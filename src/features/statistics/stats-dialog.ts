import { html, nothing, type TemplateResult } from 'lit';
import { today } from '../../core/deals/days.js';
import type { GameRecord } from '../../engine/types.js';
import type { GameLoader } from '../../core/game/game-loader.js';
import type { Phrase, Translator } from '../../core/i18n/translator.js';
import type { Ranking } from '../leaderboard/top-ten.js';
import { allows } from '../../core/chrome/commands/controls.js';
import { dailyStreaksOf } from '../../core/storage/results/daily-results.js';
import type { ProfileController } from '../../core/storage/profile/profile-controller.js';
import type { Dialog } from '../../core/chrome/dialog/dialog-controller.js';
import { choices } from '../../core/chrome/dialog/inputs.js';
import { renderLeaderboardEntry, type LeaderboardEntryOptions } from '../leaderboard/name-entry.js';
import { renderRanking, renderRulesPicker, type LeaderboardOptions } from '../leaderboard/ranking-view.js';
import './stats-actions.js';
import { downloadStats, importResults } from './stats-file.js';
import { renderFinishedGames, withOutcomes, type FinishedGame } from './stats-games.js';
import './stats-totals.js';
import { statsStyles } from './stats.styles.js';

export interface StatsDialogOptions extends LeaderboardOptions, LeaderboardEntryOptions {
  attributes: { readonly controls: string; readonly timezone: string | null };
  profile: ProfileController;
  loader: Pick<GameLoader, 'rules'>;
  isScored(): boolean;
  openReview(record: GameRecord): void;
}

type Tab = 'stats' | 'leaderboard' | 'finishedGames';

function renderLeaderboard(t: Translator, ranking: Ranking, options: StatsDialogOptions): unknown {
  const { topTen, winSender } = options;
  const note = (news: Phrase): TemplateResult => html`<p class="note" .textContent=${t(...news)}></p>`;
  return [
    renderLeaderboardEntry(t, options),
    renderRulesPicker(t, ranking.filter, (filter) => topTen.show(filter)),
    renderRanking(t, ranking, options),
    winSender.earlierWins.map(note),
  ];
}

function renderDailyStreaks(t: Translator, { profile, attributes }: StatsDialogOptions): unknown {
  const { streak, bestStreak } = dailyStreaksOf(profile.results, today(attributes.timezone));
  if (!bestStreak) return nothing;
  return html`<p
    .textContent=${`${t('dailyStreak', { n: streak })} \u00b7 ${t('bestDailyStreak', { n: bestStreak })}`}
  ></p>`;
}

function renderStatistics(t: Translator, options: StatsDialogOptions): TemplateResult {
  const { profile, dialogs, isScored } = options;
  const onImport = async ({ detail: picker }: CustomEvent<HTMLInputElement>): Promise<void> => {
    const file = picker.files?.[0];
    if (!file) return;
    dialogs.setRemark(await importResults(t, profile, file));
    // An emptied picker lets the same file be picked again.
    picker.value = '';
  };
  return html`
    <spider-solitaire-totals .results=${profile.results} .isScored=${isScored()}></spider-solitaire-totals>
    ${renderDailyStreaks(t, options)}
    <spider-solitaire-stats-actions
      @stats-export=${() => downloadStats(profile)}
      @stats-import=${onImport}
      @stats-reset=${() => profile.resetResults()}
    ></spider-solitaire-stats-actions>
  `;
}

export function statsDialog(options: StatsDialogOptions): Dialog {
  const { attributes, profile, topTen, loader, isScored, openReview } = options;
  /** These are there while their tab is open, as the top ten is while its own is. */
  let games: FinishedGame[] | undefined;

  function pick(tab: Tab): void {
    games = tab === 'finishedGames' ? withOutcomes(profile.finishedGames, profile.results) : undefined;
    if (tab === 'leaderboard') void topTen.show(loader.rules);
    else topTen.hide();
  }

  function renderTab(t: Translator): [Tab, unknown] {
    if (topTen.ranking) return ['leaderboard', renderLeaderboard(t, topTen.ranking, options)];
    if (!games) return ['stats', renderStatistics(t, options)];
    return [
      'finishedGames',
      renderFinishedGames(t, games, allows(attributes.controls, 'review') ? openReview : undefined),
    ];
  }

  return {
    title: 'stats',
    styles: statsStyles,
    onOpen: () => profile.syncResults(),
    onClose: () => topTen.hide(),
    render(t) {
      const [current, content] = renderTab(t);
      const values: Tab[] = isScored() ? ['stats', 'leaderboard', 'finishedGames'] : ['stats', 'finishedGames'];
      return html`<div class="tabs">${choices({ label: t('stats'), values, current, nameOf: t, pick })}</div>
        ${content}`;
    },
  };
}
