import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { verify } from '../../engine/verify.js';
import type { GameRecord } from '../../engine/types.js';
import { clockText } from '../../core/i18n/clock-text.js';
import { dealCaption, rulesName } from '../../core/i18n/names.js';
import type { Translator } from '../../core/i18n/translator.js';
import type { Result } from '../../core/storage/results/results.js';
import { KEPT_GAMES } from '../../core/storage/saves/saved-games.js';

export interface FinishedGame {
  record: GameRecord;
  won: boolean;
  /** A custom layout has none. */
  result?: Result;
}

export function withOutcomes(records: GameRecord[], results: readonly Result[]): FinishedGame[] {
  return records.map((record) => {
    const replayed = verify(record);
    const result = results.findLast(({ id }) => id === record.id);
    return { record, result, won: replayed.ok && replayed.status === 'won' };
  });
}

/** A line may break only after a dot, so that no number is parted from its word. */
const listOf = (facts: (string | false)[]): string =>
  facts
    .filter(Boolean)
    .join(' \u00b7 ')
    .replace(/(?<!\u00b7) /g, '\u00a0');

/** The games that were last won or given up. Without `openReview` they have no buttons. */
export function renderFinishedGames(
  t: Translator,
  { games, results }: { games: FinishedGame[]; results: readonly Result[] },
  openReview?: (record: GameRecord) => void,
): TemplateResult {
  function item({ record, won, result }: FinishedGame, at: number): TemplateResult {
    const { actions, seconds, assisted } = record;
    const deal = [dealCaption(t, { origin: record, labels: result ?? {} }), rulesName(t, record)];
    const facts = [t('movesMade', { n: actions.length }), clockText(seconds), assisted && t('assisted')];
    const review = html`<button
      type="button"
      part="button"
      aria-describedby="game-${at}"
      .textContent=${t('review')}
      @click=${() => openReview?.(record)}
    ></button>`;
    return html`<li class=${classMap({ won })}>
      <div id="game-${at}">
        <p>
          <strong .textContent=${t(won ? 'gameWon' : 'gameGivenUp')}></strong>
          <span .textContent=${`\u00b7 ${listOf(facts)}`}></span>
        </p>
        <small .textContent=${listOf(deal)}></small>
      </div>
      ${openReview && actions.length ? review : nothing}
    </li>`;
  }
  const finished = results.filter(({ outcome }) => outcome !== 'open').length;
  const lacksSome = games.length < Math.min(finished, KEPT_GAMES);
  const why = html`<p class="empty" .textContent=${t(lacksSome ? 'gamesNotHere' : 'noGames')}></p>`;
  if (!games.length) return why;
  return html`<ul class="finished-games">
      ${games.map(item)}
    </ul>
    ${lacksSome ? why : nothing}`;
}
