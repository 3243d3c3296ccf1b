import { html, type TemplateResult } from 'lit';
import { memoize } from '../../engine/memoize.js';
import type { Game } from '../game/game.js';
import { dealCaption } from '../i18n/names.js';
import type { Translator } from '../i18n/translator.js';
import type { Result } from '../storage/results/results.js';
import { totals } from '../storage/results/stats.js';

/** Adding up is kept off the path of a move, however many games there have been. */
const totalsOf = memoize(totals);

export interface FooterOptions {
  game: Game | undefined;
  /** With no results, the player's record is left out. */
  results: readonly Result[] | undefined;
  isScored: boolean;
}

function gameNotes(t: Translator, game: Game): string[] {
  const { suits } = game.origin;
  const notes = [dealCaption(t, game)];
  if (suits) notes.push(t('suitCount', { n: suits }));
  if (game.assisted) notes.push(t('assisted'));
  return notes;
}

function recordNotes(t: Translator, results: readonly Result[], isScored: boolean): string[] {
  const { won, bestScore } = totalsOf(results);
  if (!won) return [];
  const wins = t('winCount', { n: won });
  return isScored ? [wins, t('best', { n: bestScore })] : [wins];
}

/** The line under the table, which names the deal and gives the player's record. */
export const renderFooter = (t: Translator, { game, results, isScored }: FooterOptions): TemplateResult =>
  html`<div class="foot">
    <span .textContent=${game ? gameNotes(t, game).join(' · ') : ''}></span>
    <span .textContent=${results ? recordNotes(t, results, isScored).join(' · ') : ''}></span>
  </div>`;
