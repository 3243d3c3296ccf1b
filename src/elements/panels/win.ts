import { html, nothing, type TemplateResult } from 'lit';
import type { App } from '../../controllers/app.js';
import { score, scoreParts } from '../../engine/score.js';
import type { Game } from '../../game/game.js';
import { isName } from '../../game/leaderboard.js';
import type { StringKey } from '../../view/strings.js';
import { clockText } from '../../view/translator.js';
import { button, textForm } from '../controls.js';
import { leaderboardTable } from './leaderboard.js';

function sum({ t, scored, profile }: App, game: Game): TemplateResult {
  const { tally } = game;
  const row = (label: string, value: string): TemplateResult =>
    html`<tr>
      <th scope="row">${label}</th>
      <td>${value}</td>
    </tr>`;
  const term = (label: StringKey, points: number, note?: string | number): TemplateResult =>
    row(note === undefined ? t(label) : `${t(label)} (${note})`, (points < 0 ? '−' : '+') + t.number(Math.abs(points)));
  const time = clockText(tally.seconds);
  const parts = scoreParts(tally);
  const total = score(tally);
  const wins = profile.ledger.results.filter(({ outcome, suits }) => outcome === 'won' && suits === game.origin.suits);
  const isBest = wins.length && wins.reduce((best, win) => (win.score > best.score ? win : best)).id === game.id;
  const rows = scored
    ? [
        row(t('startPoints'), t.number(parts.start)),
        term('moves', parts.moves, tally.moves),
        term('runs', parts.runs, tally.runs),
        term('winPoints', parts.win),
        term('speedBonus', parts.speed, time),
        html`<tr class="total">
          <th scope="row">${t('score')}${isBest ? html` <span class="badge">${t('newBest')}</span>` : nothing}</th>
          <td>${t.number(total)}</td>
        </tr>`,
      ]
    : [row(t('moves'), t.number(tally.moves)), row(t('time'), time)];
  return html`<table>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

function nameForm(app: App): TemplateResult {
  const { t, scores, dialogs } = app;
  const send = (name: string): void => {
    dialogs.edit({ remark: isName(name) ? undefined : ['badName'] });
    if (!isName(name)) return;
    app.pick({ name });
    scores.send(name);
  };
  return html`${textForm(t('namePrompt'), app.settings.name, t('send'), send)}
  ${button(t('decline'), () => scores.send())}`;
}

export function winPanel(app: App): TemplateResult | undefined {
  const { t, game, scores, commands } = app;
  if (!game) return;
  const { needsName, status } = scores.win ?? {};
  return html`<div class="halves">
    <div class="stack">
      ${sum(app, game)} ${game.assisted ? html`<p>${t('assistedWin')}</p>` : nothing}
      ${status ? html`<p .textContent=${t(...status)}></p>` : nothing} ${needsName ? nameForm(app) : nothing}
      <div class="row">
        ${app.allows('new') ? button(t('newGame'), () => commands.newGame(), needsName ? undefined : 'primary') : nothing}
        ${app.allows('restart') && !app.allows('new') ? button(t('restart'), () => commands.restart(), 'primary') : nothing}
        ${app.allows('share') ? button(t('share'), () => commands.share()) : nothing}
      </div>
    </div>
    ${leaderboardTable(app)}
  </div>`;
}
