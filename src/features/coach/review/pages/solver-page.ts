import { html, nothing, type TemplateResult } from 'lit';
import type { StringKey } from '../../../../core/i18n/strings.js';
import type { Translator } from '../../../../core/i18n/translator.js';
import { button } from '../../../../core/ui/buttons.js';
import type { Action } from '../../../../engine/types.js';
import { distinctActionName } from '../../move-words.js';
import { drawVerdicts } from '../graph.js';
import type { OpenReview } from '../open-review.js';
import { proofWords } from '../proof-words.js';
import {
  action,
  paragraph,
  placeName,
  playbackControls,
  progress,
  scrubber,
  type Page,
  type PageActions,
} from './page.js';

const FINISH_NOTES = { searching: 'searching', found: 'allVisible', none: 'noFinish' } as const;
const VERDICTS = ['provenWin', 'undecided', 'provenLoss'] as const;

function renderFinish(t: Translator, { finisher }: PageActions): unknown {
  if (!finisher?.state) return nothing;
  return html`<div class="aside">
    <p aria-live="polite" .textContent=${t(FINISH_NOTES[finisher.state])}></p>
    ${finisher.state === 'found' ? button(t('finish'), () => finisher.finish(), { primary: true }) : nothing}
  </div>`;
}

/** The move that lost the game beside one that wins. Each shows itself on the table. */
function renderTurningPoint(t: Translator, review: OpenReview): unknown {
  const { record, positions, proof } = review;
  const at = proof.turningPoint;
  if (at === undefined || proof.state === 'searching') return nothing;
  const option = (label: StringKey, move: Action): TemplateResult =>
    html`<button type="button" part="button" class="row ${label}" @click=${() => review.goTo(at, move)}>
      <span class="words">
        <b .textContent=${t(label)}></b> <small .textContent=${distinctActionName(t, positions[at], move)}></small>
      </span>
    </button>`;
  return html`<div class="pair">
    ${option('youPlayed', record.actions[at])} ${option('thisWins', proof.found.line[0])}
  </div>`;
}

function renderSearch(t: Translator, review: OpenReview): unknown {
  const { proof } = review;
  if (proof.state === 'searching')
    return html`<div class="aside">${progress(t('searching'))} ${button(t('cancel'), () => proof.stop())}</div>`;
  return proof.isCutShort ? button(t('lookLonger'), () => review.prove()) : nothing;
}

function renderButtons(t: Translator, review: OpenReview, { takeBack, tryAgain, showWin }: PageActions): unknown {
  const { table, proof, moves, won } = review;
  if (table.playback) return playbackControls(t, table.playback, () => review.goTo(table.at));
  const { lastWinnable } = proof.found;
  const hasWin = lastWinnable !== null;
  const canTryAgain = proof.verdictAt(table.at) !== 'provenLoss' && !(won && table.at === moves);
  const goBack = takeBack
    ? action(t('rewind'), hasWin && lastWinnable < moves && takeBack, { primary: true })
    : tryAgain && action(t('tryAgain'), canTryAgain && tryAgain, { primary: true });
  return [goBack, action(t('show'), hasWin && showWin)];
}

/** Until the player asks it something, the solver has looked at no card. */
function question(t: Translator, review: OpenReview, actions: PageActions): Page {
  const { asksSolver, takeBack, showWin } = actions;
  const warning = review.needsWarning ? paragraph(t, 'warning', [['peekNote']]) : nothing;
  const ask = button(t(asksSolver ? 'ask' : 'startReview'), () => review.prove(), { primary: true });
  const others = html`<div class="pair">
    ${takeBack ? button(t('rewind'), takeBack) : nothing} ${button(t('show'), showWin)}
  </div>`;
  return {
    name: 'solver',
    title: t(asksSolver ? 'solver' : 'askSolver'),
    subtitle: t('seesAll'),
    // The finish comes last, so that no button moves when its search ends.
    body: [warning, ask, asksSolver ? others : nothing, renderFinish(t, actions)],
    footer: nothing,
  };
}

/** The page of all that sees every card. */
export function solverPage(t: Translator, review: OpenReview, actions: PageActions): Page {
  const { proof, table, moves } = review;
  if (proof.state === 'unasked') return question(t, review, actions);
  const { hasScrubber } = actions;
  const words = proofWords(proof, review);
  const verdict = proof.verdictAt(table.at);
  const isPending = verdict === 'undecided' && proof.state === 'searching';
  const legend = html`<p class="note legend" aria-hidden="true">
    ${VERDICTS.map((key) => html`<span class=${key} .textContent=${t(key)}></span>`)}
  </p>`;
  return {
    name: 'solver',
    title: t(table.playback ? 'show' : isPending ? 'askSolver' : verdict),
    subtitle: moves ? placeName(t, review) : t('seesAll'),
    ...(hasScrubber && scrubber(t, review, drawVerdicts(moves, proof.found), t(verdict))),
    body: [
      hasScrubber ? legend : nothing,
      paragraph(t, 'lead', words.slice(0, 1)),
      paragraph(t, '', words.slice(1)),
      renderTurningPoint(t, review),
      renderSearch(t, review),
      renderFinish(t, actions),
    ],
    footer: renderButtons(t, review, actions),
  };
}
