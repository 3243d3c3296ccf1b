import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { score, scoreParts, type Tally } from '../../engine/score.js';
import type { Rules } from '../../engine/variants.js';
import type { Game } from '../../core/game/game.js';
import { clockText } from '../../core/i18n/clock-text.js';
import type { StringKey } from '../../core/i18n/strings.js';
import type { Phrase, Translator } from '../../core/i18n/translator.js';
import { allows } from '../../core/chrome/commands/controls.js';
import type { ProfileController } from '../../core/storage/profile/profile-controller.js';
import { button } from '../../core/ui/buttons.js';
import type { Dialog } from '../../core/chrome/dialog/dialog-controller.js';
import { renderLeaderboardEntry, type LeaderboardEntryOptions } from '../leaderboard/name-entry.js';
import { renderRanking, type LeaderboardOptions } from '../leaderboard/ranking-view.js';
import { featsOf } from './win-feats.js';
import { winStyles } from './win.styles.js';

export interface WinDialogOptions extends LeaderboardOptions, LeaderboardEntryOptions {
  attributes: { readonly controls: string; readonly children: HTMLCollection };
  profile: Pick<ProfileController, 'results' | 'settings' | 'pick'>;
  isScored(): boolean;
  /** The streak and the next deal, or nothing if this was no daily deal. */
  renderDaily(t: Translator): unknown;
  run(command: 'new' | 'restart' | 'review' | 'share'): void;
}

function renderFigures(t: Translator, tally: Tally, showsPoints: boolean): TemplateResult {
  const figure = (label: StringKey, value: string): TemplateResult =>
    html`<div class=${classMap({ points: label === 'score' })}>
      <dt .textContent=${t(label)}></dt>
      <dd .textContent=${value}></dd>
    </div>`;
  return html`<dl class="figures">
    ${showsPoints ? figure('score', t.number(score(tally))) : nothing} ${figure('moves', t.number(tally.moves))}
    ${figure('time', clockText(tally.seconds))}
  </dl>`;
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

function renderNextSteps(t: Translator, { attributes, winSender, run }: WinDialogOptions): TemplateResult {
  const { controls } = attributes;
  const primary = !winSender.win?.needsName;
  const newGame = button(t('newGame'), () => run('new'), { primary });
  const restart = button(t('restart'), () => run('restart'), { primary });
  const review = button(t('review'), () => run('review'));
  const share = button(t('share'), () => run('share'));
  return html`<div class="row">
    ${allows(controls, 'new') ? newGame : nothing}
    ${allows(controls, 'restart') && !allows(controls, 'new') ? restart : nothing}
    ${allows(controls, 'review') ? review : nothing} ${allows(controls, 'share') ? share : nothing}
  </div>`;
}

function renderOutcome(t: Translator, game: Game, feats: Phrase[], options: WinDialogOptions): TemplateResult {
  const { attributes, isScored, renderDaily } = options;
  const hasOwnPoints = [...attributes.children].some(({ slot }) => slot === 'win');
  const showsPoints = isScored() && !hasOwnPoints;
  return html`<div class="outcome stack">
    <div class="result">
      ${hasOwnPoints ? html`<slot name="win"></slot>` : nothing} ${renderFigures(t, game.tally, showsPoints)}
      ${renderFeats(
        t,
        feats.filter(([key]) => showsPoints || key !== 'newBest'),
      )}
    </div>
    ${renderDaily(t)} ${game.assisted ? html`<p class="note" .textContent=${t('assistedWin')}></p>` : nothing}
    ${renderLeaderboardEntry(t, options)} ${renderNextSteps(t, options)}
    ${showsPoints ? renderArithmetic(t, game.tally) : nothing}
  </div>`;
}

function renderLeaderboard(t: Translator, options: WinDialogOptions): TemplateResult | typeof nothing {
  const { ranking } = options.topTen;
  if (!ranking) return nothing;
  const { variant, suits } = ranking.filter;
  return html`<div class="stack">
    <h3 .textContent=${`${t(variant)} · ${t('suitCount', { n: suits })}`}></h3>
    ${renderRanking(t, ranking, options)}
  </div>`;
}

export function winDialog(game: Game, options: WinDialogOptions): Dialog {
  const { profile, winSender, topTen } = options;
  const feats = featsOf(game, profile.results);
  return {
    title: 'won',
    styles: winStyles,
    celebrates: true,
    onOpen() {
      // Only a win that goes on the leaderboard has one beside it, and a custom layout's never does.
      const { variant, suits } = game.origin as Rules;
      if (winSender.win) void topTen.show({ variant, suits });
    },
    onClose: () => topTen.hide(),
    render: (t) =>
      html`<div class="halves">${renderOutcome(t, game, feats, options)} ${renderLeaderboard(t, options)}</div>`,
  };
}
