import type { Core } from '../../core/element/core.js';
import { renderDailyNote, renderInvitation } from './daily-note.js';
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { score, scoreParts, type Tally } from '../../engine/score.js';
import type { Rules } from '../../engine/variants.js';
import type { Game } from '../../core/game/game.js';
import { clockText } from '../../core/i18n/clock-text.js';
import type { StringKey } from '../../core/i18n/strings.js';
import type { Phrase, Translator } from '../../core/i18n/translator.js';
import { button } from '../../core/ui/buttons.js';
import type { Dialog } from '../../core/chrome/dialog/dialog-controller.js';
import type {} from '../../shared/leaderboard-api.js';
import { featsOf } from './win-feats.js';
import { winStyles } from './win.styles.js';

/** These are paragraphs, since Orca runs a list of terms together into one word. */
function renderFigures(t: Translator, tally: Tally, showsPoints: boolean): TemplateResult {
  const figure = (label: StringKey, value: string): TemplateResult =>
    html`<div class=${classMap({ points: label === 'score' })}>
      <p class="label" .textContent=${t(label)}></p>
      <p class="value" .textContent=${value}></p>
    </div>`;
  return html`<div class="figures">
    ${showsPoints ? figure('score', t.number(score(tally))) : nothing} ${figure('moves', t.number(tally.moves))}
    ${figure('time', clockText(tally.seconds))}
  </div>`;
}

function renderFeats(t: Translator, feats: Phrase[]): TemplateResult | typeof nothing {
  const item = (feat: Phrase): TemplateResult =>
    html`<li class=${classMap({ accented: feat[0] === 'newBest' })} .textContent=${t(...feat)}></li>`;
  return feats.length
    ? html`<ul class="feats">
        ${feats.map(item)}
      </ul>`
    : nothing;
}

function renderArithmetic(t: Translator, tally: Tally): TemplateResult {
  const parts = scoreParts(tally);
  const row = (label: string, value: string, total = false): TemplateResult =>
    html`<tr class=${classMap({ total })}>
      <th scope="row" .textContent=${label}></th>
      <td .textContent=${value}></td>
    </tr>`;
  const term = (key: StringKey, points: number, note?: string | number): TemplateResult =>
    row(note === undefined ? t(key) : `${t(key)} (${note})`, (points < 0 ? '−' : '+') + t.number(Math.abs(points)));
  const rows = [
    row(t('startPoints'), t.number(parts.start)),
    term('moves', parts.moves, tally.moves),
    term('runs', parts.runs, tally.runs),
    term('winPoints', parts.win),
    term('speedBonus', parts.speed, clockText(tally.seconds)),
    row(t('score'), t.number(score(tally)), true),
  ];
  return html`<details>
    <summary .textContent=${t('arithmetic')}></summary>
    <table>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </details>`;
}

function renderNextSteps(t: Translator, { commands, features }: Core): TemplateResult {
  const primary = !features.get('leaderboard')?.win?.needsName;
  const offer = (command: string, label: StringKey, look?: { primary: boolean }): unknown =>
    commands.isOffered(command) ? button(t(label), () => commands.run(command), look) : nothing;
  return html`<div class="row">
    ${commands.isOffered('new') ? offer('new', 'newGame', { primary }) : offer('restart', 'restart', { primary })}
    ${offer('review', 'review')} ${offer('share', 'share')}
  </div>`;
}

/** Says what a win is worth, where that is less than all. */
function renderWorth(t: Translator, game: Game, { storage }: Core): unknown {
  const note = (key: StringKey): TemplateResult => html`<p class="note" .textContent=${t(key)}></p>`;
  if (game.labels.practice) return note('practiceWin');
  if (game.isShown) return note('shownWin');
  return storage.profile.results.get(game.id)?.unranked ? note('helpedWin') : nothing;
}

function renderOutcome(t: Translator, game: Game, feats: Phrase[], core: Core): TemplateResult {
  const { host, features, commands, isScored } = core;
  const leaderboard = features.get('leaderboard');
  // The full leaderboard is in Statistics, which a page may leave out.
  const removal = commands.isOffered('stats') ? nothing : leaderboard?.renderRemoval();
  const hasOwnPoints = [...host.children].some(({ slot }) => slot === 'win');
  const showsPoints = isScored() && !hasOwnPoints;
  return html`<div class="outcome stack">
    <div class="result">
      ${hasOwnPoints ? html`<slot name="win"></slot>` : nothing} ${renderFigures(t, game.tally, showsPoints)}
      ${renderFeats(
        t,
        feats.filter(([key]) => showsPoints || key !== 'newBest'),
      )}
    </div>
    ${renderDailyNote(t, game.day, core)} ${renderWorth(t, game, core)} ${leaderboard?.renderNameEntry(t)}
    ${renderNextSteps(t, core)} ${game.day || leaderboard?.hasRivals ? nothing : renderInvitation(t, core)}
    ${showsPoints ? renderArithmetic(t, game.tally) : nothing} ${removal}
  </div>`;
}

export function winDialog(game: Game, core: Core): Dialog {
  const leaderboard = core.features.get('leaderboard');
  const feats = featsOf(game, core.profile.results, core.storage.inUse?.slot.games.ofDeal(game.origin) ?? []);
  return {
    title: 'won',
    styles: leaderboard ? [leaderboard.styles, winStyles] : [winStyles],
    celebrates: true,
    onOpen() {
      // Only a win that goes on the leaderboard has one beside it, and a custom layout's never does.
      if (leaderboard?.win) leaderboard.showTopTen(game.origin as Rules);
    },
    onClose: () => leaderboard?.hideTopTen(),
    render: (t) =>
      html`<div class="halves">${renderOutcome(t, game, feats, core)} ${leaderboard?.renderBesideWin(t)}</div>`,
  };
}
