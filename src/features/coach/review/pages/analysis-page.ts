import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../../../core/i18n/translator.js';
import { icon } from '../../../../core/ui/icons.js';
import type { ExplainedMistake } from '../../../../solver/analysis/analysis-types.js';
import { percent, summaryWords } from '../analysis-words.js';
import { choiceTitle, reasonWords } from '../choice-words.js';
import { drawChances } from '../graph.js';
import type { OpenReview } from '../open-review.js';
import { action, NEXT_ICON, paragraph, placeName, progress, scrubber, type Page, type PageActions } from './page.js';

function renderChoice(t: Translator, review: OpenReview, mistake: ExplainedMistake, index: number): TemplateResult {
  const { at, played, before } = mistake;
  // A dead end reads as it does in the graph above, even if the next card had its part in it.
  const after = review.analysis?.chances[at + played.length] ? mistake.after : 0;
  const [why] = reasonWords(t, mistake);
  const fall = `${t(...percent(before))} \u2192 ${t(...percent(after))}`;
  return html`<li>
    <button type="button" part="button" class="row" @click=${() => review.study(mistake)}>
      <span class="number" aria-hidden="true" .textContent=${t.number(index + 1)}></span>
      <span class="words">
        <b .textContent=${t(choiceTitle(mistake))}></b>
        <small .textContent=${`${t('moveNumber', { n: at + 1 })} \u00b7 ${fall}`}></small>
        <span class="why" .textContent=${t(...why)}></span>
      </span>
      ${icon(NEXT_ICON)}
    </button>
  </li>`;
}

function renderFindings(t: Translator, review: OpenReview): unknown {
  const { analysis, choices } = review;
  if (analysis?.done !== 1) return progress(t('reviewing'), analysis?.done ?? 0);
  const list = html`<ol aria-label=${t('costliest')}>
    ${choices.map((mistake, index) => renderChoice(t, review, mistake, index))}
  </ol>`;
  return [paragraph(t, 'lead', summaryWords(analysis)), choices.length ? list : nothing];
}

/** The first page: the chance of a win through the game, and the choices that cost most. It shows no hidden card. */
export function analysisPage(t: Translator, review: OpenReview, actions: PageActions): Page {
  const { record, analysis, choices, table, moves } = review;
  const chances = analysis?.chances ?? [];
  const reading = table.at < chances.length ? t('chanceHere', { chance: percent(chances[table.at]) }) : t('coach');
  const { tryAgain, showSolver, hasScrubber, asksSolver } = actions;
  return {
    name: 'analysis',
    title: reading,
    subtitle: moves ? placeName(t, review) : t('movesMade', { n: 0 }),
    ...(hasScrubber && scrubber(t, review, drawChances(record.actions, chances, choices), reading)),
    body: [renderFindings(t, review), paragraph(t, 'note', [['chanceNote']])],
    footer: [
      tryAgain && table.at < moves ? action(t('tryAgain'), tryAgain) : nothing,
      moves || asksSolver ? action(t(actions.question), showSolver) : nothing,
    ],
  };
}
