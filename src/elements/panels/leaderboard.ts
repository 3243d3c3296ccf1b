import { html, nothing, type TemplateResult } from 'lit';
import type { App } from '../../controllers/app.js';
import type { Entry } from '../../game/leaderboard.js';
import { clockText } from '../../view/translator.js';
import { choices } from '../controls.js';

/** The top ten for the live game's variant and suit count, on this deal or on all. */
export function leaderboardTable({ t, scores, game }: App): TemplateResult | undefined {
  if (!scores.board) return;
  const { filter, entries, down } = scores.board;
  const seed = game?.origin.seed ?? undefined;
  const isOwn = ({ id }: Entry, rank: number): boolean =>
    id ? id === game?.id : filter.seed === undefined && rank === scores.win?.rank;
  const row = (entry: Entry, at: number): TemplateResult =>
    html`<tr class=${isOwn(entry, at + 1) ? 'own' : ''}>
      <td>${at + 1}</td>
      <th scope="row"><bdi translate="no">${entry.name || t('you')}</bdi></th>
      <td>${t.number(entry.score)}</td>
      <td>${t.number(entry.moves)}</td>
      <td>${clockText(entry.seconds)}</td>
    </tr>`;
  const scope = (picked?: number): string => t(picked === undefined ? 'allDeals' : 'thisDeal');
  return html`<div class="stack">
    <h3>${t(filter.variant)} · ${t('suitCount', { n: filter.suits })}</h3>
    ${
      seed === undefined
        ? nothing
        : choices(t('leaderboard'), [undefined, seed], filter.seed, scope, (picked) =>
            scores.show({ ...filter, seed: picked }),
          )
    }
    ${down ? html`<p>${t('boardDown')}</p>` : nothing}
    ${
      entries?.length
        ? html`<table>
            <thead>
              <tr>
                <th>#</th>
                <th class="name">${t('name')}</th>
                <th>${t('score')}</th>
                <th>${t('moves')}</th>
                <th>${t('time')}</th>
              </tr>
            </thead>
            <tbody>
              ${entries.map(row)}
            </tbody>
          </table>`
        : html`<p>${t(entries ? 'noWins' : 'loading')}</p>`
    }
  </div>`;
}
