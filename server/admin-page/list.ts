import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { clockText } from '../../src/core/i18n/clock-text.js';
import { tagOf } from '../../src/shared/leaderboard-client/namesakes.js';
import { isWin, type Row } from './api.js';
import { count, dealOf, figure, FLAGS } from './words.js';

export const keyOf = (row: Row): string => (isWin(row) ? String(row.id) : row.player);

/** The tag is the one that public tables show beside a name that two players have. */
export const renderName = ({ name, player }: Row): TemplateResult =>
  html`<bdi translate="no">${name}</bdi> <small translate="no">${tagOf(player)}</small>`;

function renderRow(row: Row, open: (row: Row) => void): TemplateResult {
  const { rank, score, name, shownName, banned, flags } = row;
  const facts = isWin(row)
    ? `${dealOf(row)} · ${count(row.moves, 'move')} in ${clockText(row.seconds)}`
    : count(row.days, 'day');
  return html`<li>
    <button class=${banned ? 'banned' : nothing} aria-haspopup="dialog" @click=${() => open(row)}>
      <span class="rank">${rank}</span>
      <span class="who">
        <b>${renderName(row)}</b>
        ${shownName === name ? nothing : html`<span class="chip">Shown as <bdi translate="no">${shownName}</bdi></span>`}
        ${banned ? html`<span class="chip ban">Banned</span>` : nothing}
        ${flags.map((flag) => html`<span class="chip flag">${FLAGS[flag].label}</span>`)}
      </span>
      <span class="score">${figure(score)}</span>
      <span class="facts">${facts}</span>
    </button>
  </li>`;
}

export const renderRows = (rows: Row[], open: (row: Row) => void): TemplateResult =>
  html`<ol class="rows">
    ${repeat(rows, keyOf, (row) => renderRow(row, open))}
  </ol>`;
