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

const VERDICTS = ['provenWin', 'undecided', 'provenLoss'] as const;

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

function renderButtons(
  t: Translator,
  review: OpenReview,
  { takeBack, tryAgain, showWin, hint, finish }: PageActions,
): unknown {
  const { table, proof, moves, won } = review;
  if (table.playback) return playbackControls(t, table.playback, () => review.goTo(table.at));
  const { lastWinnable } = proof.found;
  const hasWin = lastWinnable !== null;
  const canTryAgain = proof.verdictAt(table.at) !== 'provenLoss' && !(won && table.at === moves);
  // A game that can still be won needs no way back, and its hints now lead along the win.
  const goOn = finish ?? hint;
  if (review.isLive && lastWinnable === moves)
    return [
      goOn ? action(t(finish ? 'finish' : 'hint'), goOn, { primary: true }) : nothing,
      action(t('show'), showWin),
    ];
  const goBack = takeBack
    ? action(t('rewind'), hasWin && takeBack, { primary: true })
    : tryAgain && action(t('tryAgain'), canTryAgain && tryAgain, { primary: true });
  return [goBack, action(t('show'), hasWin && showWin)];
}

/** The page of all that sees every card. */
export function solverPage(t: Translator, review: OpenReview, actions: PageActions): Page {
  const { proof, table, moves } = review;
  const { hasScrubber } = actions;
  const words = proofWords(proof, review);
  const verdict = proof.verdictAt(table.at);
  const isPending = verdict === 'undecided' && proof.state === 'searching';
  const legend = html`<p class="note legend" aria-hidden="true">
    ${VERDICTS.map((key) => html`<span class=${key} .textContent=${t(key)}></span>`)}
  </p>`;
  return {
    name: 'solver',
    title: t(table.playback ? 'show' : isPending ? 'coach' : verdict),
    subtitle: placeName(t, review),
    ...(hasScrubber && scrubber(t, review, drawVerdicts(moves, proof.found), t(verdict))),
    body: [
      hasScrubber ? legend : nothing,
      paragraph(t, 'lead', words.slice(0, 1)),
      paragraph(t, '', words.slice(1)),
      renderTurningPoint(t, review),
      renderSearch(t, review),
    ],
    footer: renderButtons(t, review, actions),
  };
}
