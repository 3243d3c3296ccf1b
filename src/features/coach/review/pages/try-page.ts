import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { StringKey } from '../../../../core/i18n/strings.js';
import type { Phrase, Translator } from '../../../../core/i18n/translator.js';
import { icon } from '../../../../core/ui/icons.js';
import type { Action } from '../../../../engine/types.js';
import { playLine } from '../../../../solver/analysis/lines.js';
import { distinctActionName } from '../../move-words.js';
import { percent, tryWords } from '../analysis-words.js';
import { choiceTitle, reasonWords } from '../choice-words.js';
import { drawChances, renderPicture } from '../graph.js';
import type { ChoiceTry } from '../choice-try.js';
import type { OpenReview } from '../open-review.js';
import { action, arrows, paragraph, playbackControls, sentences, type Page, type PageActions } from './page.js';

const WATCH_ICON = 'M9 6v12l9-6z';

/** Scrolls the panel's text to an element once it is drawn. `scrollIntoView` would scroll the host's page too. */
function bringIntoView(element?: Element): void {
  queueMicrotask(() => {
    const body = element?.closest('.body');
    if (!element || !body) return;
    const [box, view] = [element.getBoundingClientRect(), body.getBoundingClientRect()];
    const margin = box.height / 2;
    body.scrollTop += Math.min(box.top - margin - view.top, Math.max(0, box.bottom + margin - view.bottom));
  });
}

/** The reason comes back into view with each choice, and whenever the cards do. */
function renderReason(t: Translator, { mistake, isTrying }: ChoiceTry): unknown {
  const words = sentences(t, reasonWords(t, mistake));
  return keyed(
    mistake,
    html`<p class="reason" ${ref(isTrying ? bringIntoView : undefined)} .textContent=${words}></p>`,
  );
}

/** What the player is asked, or told of their try. */
function promptWords({ refusal, isTrying, isJudging, judged }: ChoiceTry): Phrase[] {
  if (refusal) return [refusal];
  if (isJudging) return [['comparing']];
  if (judged) return tryWords(judged);
  return isTrying ? [['findBetter']] : [];
}

/** Each line has a bar for its chance, and plays itself on the table. */
function renderLines(t: Translator, { positions }: OpenReview, choiceTry: ChoiceTry): unknown {
  const { mistake, tried, judged, watched, isRevealed } = choiceTry;
  const nameOf = ([first, ...rest]: readonly Action[]): string => {
    const move = distinctActionName(t, positions[mistake.at], first);
    return rest.length ? t('andMore', { move, n: rest.length }) : move;
  };
  const row = (label: StringKey, line: readonly Action[], chance: number, name = nameOf(line)): TemplateResult =>
    html`<button
      type="button"
      part="button"
      class="row line ${label}"
      aria-current=${line === watched}
      @click=${() => choiceTry.watch(line)}
    >
      <svg class="bar" aria-hidden="true"><rect width="${100 * chance}%" height="100%"></rect></svg>
      ${icon(WATCH_ICON)}
      <span class="words"><b .textContent=${t(label)}></b> <small .textContent=${name}></small></span>
      <b class="figure" .textContent=${t(...percent(chance))}></b>
    </button>`;
  return html`<div class="lines">
    ${row('youPlayed', mistake.played, mistake.after)} ${judged ? row('yourTry', tried, judged.chance) : nothing}
    ${row('betterLine', mistake.better, mistake.before, isRevealed ? undefined : t('show'))}
  </div>`;
}

/** Writes out the line that is being watched, for a player who would rather read it or can't see the table. */
function renderMoves(t: Translator, { positions, table }: OpenReview, { mistake, watched }: ChoiceTry): unknown {
  if (!watched) return nothing;
  const line = playLine(positions[mistake.at], watched);
  const next = watched.length - (table.playback?.rest.length ?? 0);
  const item = (move: Action, index: number): TemplateResult =>
    html`<li
      ${ref(index === next ? bringIntoView : undefined)}
      aria-current=${index === next}
      .textContent=${distinctActionName(t, line.positions[index], move)}
    ></li>`;
  return html`<ol class="moves">
    ${watched.map(item)}
  </ol>`;
}

function renderButtons(t: Translator, { table }: OpenReview, choiceTry: ChoiceTry, { tryAgain }: PageActions): unknown {
  const startOver = (): void => choiceTry.resume([]);
  if (table.playback) return playbackControls(t, table.playback, startOver);
  if (!choiceTry.isTrying)
    return [
      action(t('resetCards'), startOver),
      tryAgain ? action(t('tryAgain'), tryAgain, { primary: true }) : nothing,
    ];
  const hasMoved = choiceTry.tried.length > 0;
  return [
    action(t('undo'), hasMoved && (() => choiceTry.undo())),
    action(t('compare'), hasMoved && (() => choiceTry.compare()), { primary: true }),
  ];
}

/** The page of one costly choice. */
export function tryPage(t: Translator, review: OpenReview, choiceTry: ChoiceTry, actions: PageActions): Page {
  const { record, analysis, choices } = review;
  const { mistake } = choiceTry;
  const index = choices.indexOf(mistake);
  const go = (step: number): void => review.study(choices[(index + step + choices.length) % choices.length]);
  const place = `${t.number(index + 1)}/${t.number(choices.length)}`;
  return {
    name: 'try',
    title: t(choiceTitle(mistake)),
    subtitle: `${t('moveNumber', { n: mistake.at + 1 })} \u00b7 ${place}`,
    tools: choices.length > 1 ? arrows(t('previousChoice'), t('nextChoice'), go) : nothing,
    graph: renderPicture(
      drawChances(record.actions, analysis?.chances ?? [], choices),
      mistake.at,
      record.actions.length,
    ),
    body: [
      renderReason(t, choiceTry),
      paragraph(t, `prompt ${choiceTry.judged?.verdict ?? ''}`, promptWords(choiceTry)),
      renderLines(t, review, choiceTry),
      renderMoves(t, review, choiceTry),
    ],
    footer: renderButtons(t, review, choiceTry, actions),
  };
}
