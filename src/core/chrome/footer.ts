import { css, html, nothing, type TemplateResult } from 'lit';
import { memoize } from '../../engine/memoize.js';
import type { Game } from '../game/game.js';
import { dealCaption, rulesName } from '../i18n/names.js';
import type { Translator } from '../i18n/translator.js';
import { isRankedWin, type Result } from '../storage/results/results.js';

/** Adding up is kept off the path of a move, however many games there have been. */
const totalsOf = memoize((results: readonly Result[]) => {
  const record = { won: 0, bestScore: -1 };
  for (const result of results) {
    if (result.outcome === 'won') record.won++;
    if (isRankedWin(result)) record.bestScore = Math.max(record.bestScore, result.score);
  }
  return record;
});

export interface FooterOptions {
  game: Game | undefined;
  /** With no results, the player's record is left out. */
  results: readonly Result[] | undefined;
  isScored: boolean;
}

function gameNotes(t: Translator, game: Game): string[] {
  const notes = [dealCaption(t, game), rulesName(t, game.origin)].filter(Boolean);
  return game.assisted ? [...notes, t(game.labels.practice ? 'practice' : 'assisted')] : notes;
}

function recordNote(t: Translator, results: readonly Result[], isScored: boolean): string {
  const { won, bestScore } = totalsOf(results);
  if (!won) return '';
  const wins = t('winCount', { n: won });
  return isScored && bestScore >= 0 ? `${wins} · ${t('best', { n: bestScore })}` : wins;
}

const renderNote = (note: string, index: number): TemplateResult =>
  html`<span>${index ? html`<span class="dot"> · </span>` : nothing}<span .textContent=${note}></span></span>`;

/** The line under the table, which names the deal and gives the player's record. */
export const renderFooter = (t: Translator, { game, results, isScored }: FooterOptions): TemplateResult =>
  html`<div class="foot">
    <span class="caption">${game && gameNotes(t, game).map(renderNote)}</span>
    <span .textContent=${results ? recordNote(t, results, isScored) : ''}></span>
  </div>`;

/** It stands beside the footer and any message for as long as storage lacks something. */
export const renderUnsavedMark = (t: Translator): TemplateResult =>
  html`<b class="unsaved" .textContent=${t('notSaved')}></b>`;

/** The caption breaks only between its notes. A dot lies in the gap before its note, so at a line's start it is cut off. */
export const captionStyles = css`
  .caption {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.9em;
    overflow: clip;
  }

  .caption > span {
    position: relative;
  }

  .dot {
    position: absolute;
    inset-inline-end: 100%;
    width: 0.9em;
    text-align: center;
  }
`;
