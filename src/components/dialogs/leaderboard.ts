import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Session } from '../../game/session.js';
import { clockText } from '../../i18n/clock-text.js';
import type { Translator } from '../../i18n/translator.js';
import type { Entry } from '../../leaderboard/entries.js';
import type { TopTen } from '../../leaderboard/top-ten.js';
import type { WinSender } from '../../leaderboard/win-sender.js';
import { choices } from '../dialog/inputs.js';

export interface LeaderboardOptions {
  session: Pick<Session, 'game'>;
  topTen: Pick<TopTen, 'ranking' | 'show' | 'hide'>;
  winSender: Pick<WinSender, 'win'>;
}

function renderEntries(
  t: Translator,
  entries: Entry[],
  isOwn: (entry: Entry, rank: number) => boolean,
): TemplateResult {
  const row = (entry: Entry, at: number): TemplateResult =>
    html`<tr class=${classMap({ own: isOwn(entry, at + 1) })}>
      <td .textContent=${String(at + 1)}></td>
      <th scope="row"><bdi translate="no" .textContent=${entry.name || t('you')}></bdi></th>
      <td .textContent=${t.number(entry.score)}></td>
      <td .textContent=${t.number(entry.moves)}></td>
      <td .textContent=${clockText(entry.seconds)}></td>
    </tr>`;
  return html`<table>
    <thead>
      <tr>
        <th>#</th>
        <th class="name" .textContent=${t('name')}></th>
        <th .textContent=${t('score')}></th>
        <th .textContent=${t('moves')}></th>
        <th .textContent=${t('time')}></th>
      </tr>
    </thead>
    <tbody>
      ${entries.map(row)}
    </tbody>
  </table>`;
}

/** The top ten that is on show, if there is one, with a choice between this deal and all deals. */
export function renderLeaderboard(
  t: Translator,
  { session: { game }, topTen, winSender }: LeaderboardOptions,
): TemplateResult | typeof nothing {
  if (!topTen.ranking) return nothing;
  const { filter, entries, serverDown } = topTen.ranking;
  const liveSeed = game?.origin.seed ?? undefined;
  // A shared entry has no id, so the player's own is known only by its place among all deals.
  const isOwn = ({ id }: Entry, rank: number): boolean =>
    id ? id === game?.id : filter.seed === undefined && rank === winSender.win?.rank;
  const scope = choices({
    label: t('leaderboard'),
    values: [undefined, liveSeed],
    current: filter.seed,
    nameOf: (seed) => t(seed === undefined ? 'allDeals' : 'thisDeal'),
    pick: (seed) => topTen.show({ ...filter, seed }),
  });
  return html`<div class="stack">
    <h3 .textContent=${`${t(filter.variant)} · ${t('suitCount', { n: filter.suits })}`}></h3>
    ${liveSeed === undefined ? nothing : scope} ${serverDown ? html`<p .textContent=${t('boardDown')}></p>` : nothing}
    ${entries?.length ? renderEntries(t, entries, isOwn) : html`<p .textContent=${t(entries ? 'noWins' : 'loading')}></p>`}
  </div>`;
}
