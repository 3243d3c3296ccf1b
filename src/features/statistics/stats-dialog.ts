import type { Core } from '../../core/element/core.js';
import { html, nothing, type TemplateResult } from 'lit';
import { memoize } from '../../engine/memoize.js';
import type { Result } from '../../core/storage/results/results.js';
import type { Save } from '../../core/storage/saves/save-format.js';
import type { GameRecord } from '../../engine/types.js';
import type { Translator } from '../../core/i18n/translator.js';
import { dailyStreaksOf } from '../../core/storage/results/daily-results.js';
import type { Dialog } from '../../core/chrome/dialog/dialog-controller.js';
import { choices } from '../../shared/dialog-parts/inputs.js';
import type {} from '../../shared/leaderboard-api.js';
import { resetStats } from './erase.js';
import './stats-actions.js';
import { downloadStats, importResults } from './stats-file.js';
import { renderFinishedGames, withOutcomes } from './stats-games.js';
import './stats-totals.js';
import { statsStyles } from './stats.styles.js';

type Tab = 'stats' | 'leaderboard' | 'finishedGames';

function renderDailyStreaks(t: Translator, { profile, pageDeals }: Core): unknown {
  const { streak, bestStreak } = dailyStreaksOf(profile.results, pageDeals.today);
  if (!bestStreak) return nothing;
  return html`<p
    .textContent=${`${t('dailyStreak', { n: streak })} \u00b7 ${t('bestDailyStreak', { n: bestStreak })}`}
  ></p>`;
}

function renderStatistics(t: Translator, core: Core, underWay: readonly Save[]): TemplateResult {
  const { profile, dialogs, isScored } = core;
  const onImport = async ({ detail: picker }: CustomEvent<HTMLInputElement>): Promise<void> => {
    const file = picker.files?.[0];
    if (!file) return;
    dialogs.setRemark(await importResults(profile, file));
    // An emptied picker lets the same file be picked again.
    picker.value = '';
  };
  return html`
    <spider-solitaire-totals
      .results=${profile.results}
      .underWay=${underWay}
      .isScored=${isScored()}
    ></spider-solitaire-totals>
    ${renderDailyStreaks(t, core)}
    <spider-solitaire-stats-actions
      @stats-export=${() => downloadStats(profile)}
      @stats-import=${onImport}
      @stats-reset=${() => resetStats(core)}
    ></spider-solitaire-stats-actions>
  `;
}

export function statsDialog(core: Core): Dialog {
  const { profile, loader, commands, features, isScored } = core;
  const leaderboard = features.get('leaderboard');
  let current: Tab = 'stats';
  // These read every save, so that is done again only when the results change.
  const underWayWith = memoize((_results: object) => core.storage.inUse?.slot.games.underWay ?? []);
  const finishedWith = memoize((results: readonly Result[]) => withOutcomes(profile.finishedGames, results));

  function pick(tab: Tab): void {
    current = tab;
    if (tab === 'leaderboard') leaderboard?.showTopTen(loader.rules);
    else leaderboard?.hideTopTen();
    core.host.requestUpdate();
  }

  function openReview(record: GameRecord): void {
    commands.run('reviewPast', record);
  }

  function renderTab(t: Translator): unknown {
    if (current === 'stats') return renderStatistics(t, core, underWayWith(profile.results));
    if (current === 'leaderboard') return leaderboard?.renderInFull(t);
    return renderFinishedGames(
      t,
      { games: finishedWith(profile.results), results: profile.results },
      commands.isOffered('reviewPast') ? openReview : undefined,
    );
  }

  return {
    title: 'stats',
    styles: leaderboard ? [leaderboard.styles, statsStyles] : [statsStyles],
    onOpen: () => profile.syncResults(),
    onClose: () => leaderboard?.hideTopTen(),
    render(t) {
      const values: Tab[] =
        leaderboard && isScored() ? ['stats', 'leaderboard', 'finishedGames'] : ['stats', 'finishedGames'];
      return html`<div class="tabs">${choices({ label: t('stats'), values, current, nameOf: t, pick })}</div>
        ${renderTab(t)}`;
    },
  };
}
