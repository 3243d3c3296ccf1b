import { html, nothing, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { turningPoint, verdictAt, winToShow, type GameReview } from './game-review.js';
import { actionName } from '../move-words.js';
import { fairnessWords, outcomeWords } from './review-words.js';
import { SLIP_KINDS, type Slip } from './slips.js';
import type { Action } from '../../../engine/types.js';
import { dealName } from '../../../core/i18n/names.js';
import type { StringKey } from '../../../core/i18n/strings.js';
import type { Phrase } from '../../../core/i18n/translator.js';
import { REVIEW_MS } from '../../../solver/review/review.js';
import { button, iconButton } from '../../../core/ui/buttons.js';
import { buttonStyles } from '../../../core/ui/buttons.styles.js';
import { define } from '../../../core/ui/define.js';
import { GameElement } from '../../../core/ui/game-element.js';
import { CLOSE_ICON } from '../../../core/ui/icons.js';
import { renderGraph } from './graph.js';
import { reviewStyles } from './review-panel.styles.js';

const BACK_ICON = 'M14 6l-6 6 6 6';
const FORWARD_ICON = 'M10 6l6 6-6 6';
const LEGEND = ['provenWin', 'undecided', 'provenLoss', 'dealMark', 'runMark', 'slipMark'] as const;

interface ReviewEvents {
  /** The player wants to see the position after this many actions, and perhaps an action from there. */
  seek: { at: number; previewed?: Action };
  'try-again': undefined;
  'show-win': undefined;
  /** The player wants the search to end. */
  cancel: undefined;
  close: undefined;
}

/** The review's panel. It stands beside the table or below it, and so covers no card. */
export class SpiderReview extends GameElement<ReviewEvents> {
  static override styles = [buttonStyles, reviewStyles];

  @property({ attribute: false }) review?: GameReview;
  /** How many actions lead to the position on the table. */
  @property({ attribute: false }) at = 0;
  /** While a win is being shown, how many of its actions are still to come. */
  @property({ attribute: false }) movesToShow?: number;
  @property({ attribute: false }) mayTryAgain = false;

  @query('input') private readonly scrubber!: HTMLElement | null;
  @query('.progress') private readonly progressBar!: HTMLElement | null;
  @query('.slips .choice') private readonly slipChoice!: HTMLElement | null;

  #showsNewSlip = false;

  override focus(options?: FocusOptions): void {
    this.scrubber?.focus(options);
  }

  protected override willUpdate(): void {
    // Cancel goes when the search ends, and the focus must stay in the review.
    if (!this.review?.searching && this.shadowRoot?.activeElement?.closest('.search'))
      this.focus({ preventScroll: true });
  }

  protected override firstUpdated(): void {
    this.progressBar?.animate({ scale: ['0 1', '1'] }, REVIEW_MS);
  }

  protected override updated(): void {
    if (this.#showsNewSlip) this.slipChoice?.scrollIntoView({ block: 'nearest' });
    this.#showsNewSlip = false;
  }

  protected override render(): unknown {
    const { t, review, at } = this;
    if (!review) return nothing;
    const { actions, seed } = review.record;
    const title = `${t('review')} \u00b7 ${dealName(t, seed)}`;
    const verdict = verdictAt(review, at);
    const place = actions[at] ? t('reviewPlace', { n: at + 1, total: actions.length }) : t('reviewEnd');
    const next = actions[at] ? t('nextMove', { move: actionName(t, review.positions[at], actions[at]) }) : '';
    const valueText = `${place}: ${t(verdict)}. ${next}`;
    const seek = (to: number): void => this.fire('seek', { at: Math.min(actions.length, Math.max(0, to)) });
    return html`<section aria-label=${title} @keydown=${this.#keepKeys}>
      <header>
        <div class="place">
          <b .textContent=${this.movesToShow === undefined ? place : t('show')}></b>
          <span class="key ${verdict}" .textContent=${t(verdict)}></span>
        </div>
        <div class="steps">
          ${iconButton(BACK_ICON, t('stepBack'), () => seek(at - 1))}
          ${iconButton(FORWARD_ICON, t('stepForward'), () => seek(at + 1))}
        </div>
        ${iconButton(CLOSE_ICON, t('closeReview'), () => this.fire('close'))}
      </header>
      ${renderGraph({ review, at, label: t('scrubber'), valueText, onSeek: seek })}
      <div class="findings" role="group" aria-label=${t('review')} tabindex="0">
        ${review.searching ? this.#renderSearch() : nothing} ${this.#renderOutcome(review)} ${this.#renderSlips(review)}
        <p class="legend" aria-hidden="true">
          ${LEGEND.map((key) => html`<span class="key ${key}" .textContent=${t(key)}></span>`)}
        </p>
        <p class="title" aria-hidden="true" .textContent=${title}></p>
      </div>
      <footer>${this.#renderActions(review)}</footer>
    </section>`;
  }

  #renderSearch(): TemplateResult {
    const { t } = this;
    return html`<div class="search">
      <span .textContent=${t('reviewing')}></span>
      ${button(t('cancel'), () => this.fire('cancel'))}
      <div class="progress" role="progressbar" aria-label=${t('reviewing')}></div>
    </div>`;
  }

  #renderOutcome(review: GameReview): TemplateResult {
    const point = review.searching ? undefined : turningPoint(review);
    return html`${this.#renderSentences('outcome', outcomeWords(review))}
    ${point ? this.#renderChoice(review, point.at, 'thisWins', point.wins) : nothing}
    ${this.#renderSentences('fairness', fairnessWords(review))}`;
  }

  #renderSentences(className: string, sentences: Phrase[]): unknown {
    const text = sentences.map((sentence) => this.t(...sentence)).join(' ');
    return text ? html`<p class=${className} .textContent=${text}></p>` : nothing;
  }

  /** The move that was made beside another. Each shows itself on the table. */
  #renderChoice({ record, positions }: GameReview, at: number, otherLabel: StringKey, other: Action): TemplateResult {
    const { t } = this;
    const option = (label: StringKey, previewed: Action): TemplateResult =>
      html`<button type="button" part="button" class=${label} @click=${() => this.fire('seek', { at, previewed })}>
        <small .textContent=${t(label)}></small>
        <span .textContent=${actionName(t, positions[at], previewed)}></span>
      </button>`;
    return html`<div class="choice">${option('youPlayed', record.actions[at])} ${option(otherLabel, other)}</div>`;
  }

  #renderSlips(review: GameReview): unknown {
    const { slips } = review;
    if (!slips) return nothing;
    if (!slips.length) return this.#renderSentences('fairness', [['noSlips']]);
    const kinds = SLIP_KINDS.map((kind) => slips.filter((slip) => slip.kind === kind));
    return html`<div class="slips" role="group" aria-labelledby="slips">
      <b id="slips" .textContent=${this.t('slips')}></b>
      ${kinds.map((ofKind) => (ofKind.length ? this.#renderSlipsOfKind(review, ofKind) : nothing))}
    </div>`;
  }

  /** Each press leads to the next slip of the kind. */
  #renderSlipsOfKind(review: GameReview, slips: Slip[]): TemplateResult {
    const { t, at } = this;
    const index = slips.findIndex((slip) => slip.at === at);
    const next = slips[(index + 1) % slips.length];
    const goOn = (): void => {
      this.#showsNewSlip = true;
      this.fire('seek', { at: next.at, previewed: review.record.actions[next.at] });
    };
    const count = index < 0 ? t.number(slips.length) : `${t.number(index + 1)}/${t.number(slips.length)}`;
    return html`<button type="button" part="button" class="slip" @click=${goOn}>
        <span .textContent=${t(next.kind)}></span> <b .textContent=${count}></b>
      </button>
      ${index < 0 ? nothing : this.#renderChoice(review, at, 'instead', slips[index].instead)}`;
  }

  #renderActions(review: GameReview): TemplateResult {
    const { t, at, movesToShow } = this;
    const isPlayingWin = movesToShow !== undefined;
    const isAtEnd = at === review.record.actions.length;
    const action = (label: string, isEnabled: boolean, press: () => void, className = ''): TemplateResult =>
      html`<button
        type="button"
        part="button"
        class=${isEnabled ? className : ''}
        aria-disabled=${!isEnabled}
        .textContent=${label}
        @click=${() => isEnabled && press()}
      ></button>`;
    const canTryAgain = !isPlayingWin && verdictAt(review, at) !== 'provenLoss' && !(review.won && isAtEnd);
    return html`
      ${this.mayTryAgain ? action(t('tryAgain'), canTryAgain, () => this.fire('try-again'), 'primary') : nothing}
      ${action(isPlayingWin ? t('stopShowing', { n: movesToShow }) : t('show'), !!winToShow(review), () =>
        isPlayingWin ? this.fire('seek', { at }) : this.fire('show-win'),
      )}
    `;
  }

  /** The panel's controls need the arrows, Enter and Space, which the game would take for its cards. */
  #keepKeys(event: KeyboardEvent): void {
    if (event.key !== 'Escape') event.stopPropagation();
  }
}

define('spider-review', SpiderReview);
