import { html, nothing, type TemplateResult } from 'lit';
import type { GameLoader } from '../../game/game-loader.js';
import type { Phrase, Translator } from '../../i18n/translator.js';
import type { Ranking } from '../../leaderboard/top-ten.js';
import type { ProfileController } from '../../storage/profile-controller.js';
import type { Dialog } from '../dialog/dialog-controller.js';
import { choices } from '../dialog/inputs.js';
import { renderLeaderboardEntry, type LeaderboardEntryOptions } from './leaderboard-entry.js';
import { renderRanking, renderRulesPicker, type LeaderboardOptions } from './leaderboard.js';
import './stats-actions.js';
import { downloadResults, importResults } from './stats-file.js';
import './stats-totals.js';
import { statsStyles } from './stats.styles.js';

export interface StatsDialogOptions extends LeaderboardOptions, LeaderboardEntryOptions {
  profile: ProfileController;
  loader: Pick<GameLoader, 'rules'>;
  isScored(): boolean;
}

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

function renderStatistics(t: Translator, { profile, dialogs, isScored }: StatsDialogOptions): TemplateResult {
  const onImport = async ({ detail: picker }: CustomEvent<HTMLInputElement>): Promise<void> => {
    const file = picker.files?.[0];
    if (!file) return;
    dialogs.setRemark(await importResults(t, profile, file));
    // An emptied picker lets the same file be picked again.
    picker.value = '';
  };
  return html`
    <spider-solitaire-totals .results=${profile.results} .isScored=${isScored()}></spider-solitaire-totals>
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
    styles: statsStyles,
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
        isScored() ? html`<div class="tabs">${tabs}</div>` : nothing,
        topTen.ranking ? renderLeaderboard(t, topTen.ranking, options) : renderStatistics(t, options),
      ];
    },
  };
}
