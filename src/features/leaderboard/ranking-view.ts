import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { Variant } from '../../engine/types.js';
import { SUIT_COUNTS, VARIANTS } from '../../engine/variants.js';
import type { Game } from '../../core/game/game.js';
import type { Session } from '../../core/game/session.js';
import { clockText } from '../../core/i18n/clock-text.js';
import type { Translator } from '../../core/i18n/translator.js';
import { dayOfTable } from './deal-table.js';
import { isClean, type Entry, type EntryFilter } from './entries.js';
import type { Ranking, TopTen } from './top-ten.js';
import { choices } from '../../shared/dialog-parts/inputs.js';
import { dropDown } from '../../shared/dialog-parts/drop-down.js';
import { namesakeTags } from '../../shared/leaderboard-client/namesakes.js';
import { icon } from '../../core/ui/icons.js';

const STAR_ICON = 'M12 4l2.5 5.2 5.7.8-4.1 4 1 5.6-5.1-2.7-5.1 2.7 1-5.6-4.1-4 5.7-.8z';

export interface LeaderboardOptions {
  session: Pick<Session, 'game'>;
  topTen: Pick<TopTen, 'ranking' | 'show' | 'hide' | 'ownEntry'>;
}

function renderEntries(t: Translator, entries: Entry[], own: Entry | undefined): unknown {
  const label = t('cleanWin');
  const star = html`<span class="star" role="img" aria-label=${label} title=${label}>${icon(STAR_ICON)}</span>`;
  const tags = namesakeTags(entries);
  const row = (entry: Entry, at: number): TemplateResult =>
    html`<tr class=${classMap({ own: entry === own })} aria-current=${entry === own ? 'true' : nothing}>
      <td .textContent=${String(at + 1)}></td>
      <th scope="row" class="name">
        <bdi translate="no" .textContent=${entry.name || t('you')}></bdi>
        ${tags[at] ? html`<small translate="no" .textContent=${tags[at]}></small>` : nothing}
        ${isClean(entry) ? star : nothing}
      </th>
      <td .textContent=${t.number(entry.score)}></td>
      <td class="moves" .textContent=${t.number(entry.moves)}></td>
      <td class="time" .textContent=${clockText(entry.seconds)}></td>
    </tr>`;
  const table = html`<table>
    <thead>
      <tr>
        <th>#</th>
        <th class="name" .textContent=${t('name')}></th>
        <th .textContent=${t('score')}></th>
        <th class="moves" .textContent=${t('moves')}></th>
        <th class="time" .textContent=${t('time')}></th>
      </tr>
    </thead>
    <tbody>
      ${entries.map(row)}
    </tbody>
  </table>`;
  // WebKit keeps these columns' widths when only their text changes.
  return keyed(JSON.stringify([t.lang, entries]), table);
}

/** Picks the variant and suit count whose table is shown. */
export function renderRulesPicker(t: Translator, filter: EntryFilter, show: TopTen['show']): TemplateResult {
  // With other rules, the same number is another deal.
  const pick = (change: Partial<EntryFilter>): unknown =>
    show({ ...filter, seed: undefined, day: undefined, ...change });
  return html`<div class="pickers">
    ${dropDown<Variant>({
      label: t('variant'),
      values: VARIANTS,
      current: filter.variant,
      nameOf: t,
      pick: (variant) => pick({ variant }),
    })}
    ${choices({
      label: t('suits'),
      values: SUIT_COUNTS,
      current: filter.suits,
      nameOf: (n) => t('suitCount', { n }),
      pick: (suits) => pick({ suits }),
    })}
  </div>`;
}

function renderFilters(t: Translator, filter: EntryFilter, game: Game | undefined, show: TopTen['show']): unknown {
  const { variant, suits, seed } = game?.origin ?? {};
  const day = dayOfTable(game?.day);
  const scope = choices({
    label: t('leaderboard'),
    values: [undefined, seed ?? undefined],
    current: filter.seed,
    nameOf: (picked) => t(picked === undefined ? 'allDeals' : day ? 'thisDay' : 'thisDeal'),
    pick: (picked) => show({ ...filter, seed: picked, day: picked === undefined ? undefined : day }),
  });
  return html`<div class="pickers">
    ${variant === filter.variant && suits === filter.suits ? scope : nothing}
    <label class="clean-filter">
      <input
        type="checkbox"
        .checked=${live(!!filter.clean)}
        @change=${() => show({ ...filter, clean: !filter.clean })}
      />
      <span .textContent=${t('cleanWin')}></span><span class="star">${icon(STAR_ICON)}</span>
    </label>
  </div>`;
}

/** The filters of the top ten that is on show, and its rows. */
export function renderRanking(
  t: Translator,
  ranking: Ranking,
  { session, topTen }: LeaderboardOptions,
): TemplateResult {
  const { filter, entries, serverDown } = ranking;
  const whyEmpty = entries ? 'noWins' : 'loading';
  return html`
    ${renderFilters(t, filter, session.game, (next) => topTen.show(next))}
    <div class="ranking stack">
      ${serverDown ? html`<p class="note" .textContent=${t('boardDown')}></p>` : nothing}
      ${
        entries?.length
          ? renderEntries(t, entries, topTen.ownEntry(session.game?.id))
          : html`<p class="empty" .textContent=${t(whyEmpty)}></p>`
      }
    </div>
  `;
}
