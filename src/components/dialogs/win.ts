import { css, html, nothing, type TemplateResult } from 'lit';
import { score, scoreParts } from '../../engine/score.js';
import type { Rules } from '../../engine/variants.js';
import type { Game } from '../../game/game.js';
import { clockText } from '../../i18n/clock-text.js';
import type { StringKey } from '../../i18n/strings.js';
import type { Translator } from '../../i18n/translator.js';
import type { WinSender } from '../../leaderboard/win-sender.js';
import { allows } from '../../page/controls.js';
import { isPlayerName } from '../../storage/player-name.js';
import type { ProfileController } from '../../storage/profile-controller.js';
import type { Result } from '../../storage/results.js';
import { button } from '../buttons.js';
import type { Dialog, DialogController } from '../dialog/dialog-controller.js';
import { textEntry } from '../dialog/inputs.js';
import { renderLeaderboard, type LeaderboardOptions } from './leaderboard.js';

const styles = css`
  .total {
    font-size: 1.3em;
    font-weight: 700;
  }

  .total > * {
    border: 0;
  }

  .badge {
    margin: 0 0.6em;
    padding: 0.15em 0.6em;
    border-radius: 1em;
    font-size: 0.65em;
    vertical-align: middle;
    white-space: nowrap;
  }
`;

export interface WinDialogOptions extends LeaderboardOptions {
  attributes: { readonly controls: string };
  profile: Pick<ProfileController, 'results' | 'settings' | 'pick'>;
  winSender: Pick<WinSender, 'win' | 'send' | 'decline'>;
  dialogs: Pick<DialogController, 'setRemark'>;
  isScored(): boolean;
  run(command: 'new' | 'restart' | 'share'): void;
}

const row = (label: string, value: string): TemplateResult =>
  html`<tr>
    <th scope="row" .textContent=${label}></th>
    <td .textContent=${value}></td>
  </tr>`;

/** Whether this game has the best score for its suit count. On a tie the earlier win keeps it. */
function isBestWin(game: Game, results: readonly Result[]): boolean {
  const wins = results.filter(({ outcome, suits }) => outcome === 'won' && suits === game.origin.suits);
  return wins.length > 0 && wins.reduce((best, win) => (win.score > best.score ? win : best)).id === game.id;
}

function scoreRows(t: Translator, game: Game, results: readonly Result[]): TemplateResult[] {
  const { tally } = game;
  const parts = scoreParts(tally);
  const term = (key: StringKey, points: number, note?: string | number): TemplateResult =>
    row(note === undefined ? t(key) : `${t(key)} (${note})`, (points < 0 ? '−' : '+') + t.number(Math.abs(points)));
  const badge = html`<span class="badge accented" .textContent=${t('newBest')}></span>`;
  return [
    row(t('startPoints'), t.number(parts.start)),
    term('moves', parts.moves, tally.moves),
    term('runs', parts.runs, tally.runs),
    term('winPoints', parts.win),
    term('speedBonus', parts.speed, clockText(tally.seconds)),
    html`<tr class="total">
      <th scope="row"><span .textContent=${`${t('score')} `}></span>${isBestWin(game, results) ? badge : nothing}</th>
      <td .textContent=${t.number(score(tally))}></td>
    </tr>`,
  ];
}

const unscoredRows = (t: Translator, { tally }: Game): TemplateResult[] => [
  row(t('moves'), t.number(tally.moves)),
  row(t('time'), clockText(tally.seconds)),
];

function renderNameEntry(t: Translator, { profile, winSender, dialogs }: WinDialogOptions): TemplateResult[] {
  const submit = (name: string): void => {
    if (!isPlayerName(name)) return dialogs.setRemark(['badName']);
    dialogs.setRemark(undefined);
    profile.pick({ name });
    winSender.send(name);
  };
  return [
    textEntry({ label: t('namePrompt'), value: profile.settings.name, action: t('send'), submit }),
    button(t('decline'), () => winSender.decline()),
  ];
}

function renderNextSteps(
  t: Translator,
  { attributes: { controls }, winSender, run }: WinDialogOptions,
): TemplateResult {
  const newGame = button(t('newGame'), () => run('new'), { primary: !winSender.win?.needsName });
  const restart = button(t('restart'), () => run('restart'), { primary: true });
  const share = button(t('share'), () => run('share'));
  return html`<div class="row">
    ${allows(controls, 'new') ? newGame : nothing}
    ${allows(controls, 'restart') && !allows(controls, 'new') ? restart : nothing}
    ${allows(controls, 'share') ? share : nothing}
  </div>`;
}

export function winDialog(game: Game, options: WinDialogOptions): Dialog {
  const { profile, winSender, topTen, isScored } = options;
  return {
    title: 'won',
    styles,
    celebrates: true,
    onOpen() {
      // Only a win that goes on the leaderboard has one beside it, and a custom layout's never does.
      const { variant, suits } = game.origin as Rules;
      if (winSender.win) void topTen.show({ variant, suits });
    },
    onClose: () => topTen.hide(),
    render(t) {
      const { needsName, status } = winSender.win ?? {};
      return html`<div class="halves">
        <div class="stack">
          <table>
            <tbody>
              ${isScored() ? scoreRows(t, game, profile.results) : unscoredRows(t, game)}
            </tbody>
          </table>
          ${game.assisted ? html`<p .textContent=${t('assistedWin')}></p>` : nothing}
          ${status ? html`<p .textContent=${t(...status)}></p>` : nothing}
          ${needsName ? renderNameEntry(t, options) : nothing} ${renderNextSteps(t, options)}
        </div>
        ${renderLeaderboard(t, options)}
      </div>`;
    },
  };
}
