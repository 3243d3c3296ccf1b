import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { DIFFICULTIES, difficultyOfDay, type Difficulty } from '../../core/deals/difficulty.js';
import type { Deal } from '../../core/deals/deal.js';
import type { DealDefaults } from '../../core/deals/new-game.js';
import { PageDeals, type DealAttributes } from '../../core/deals/page-deals.js';
import { isDailySeed } from '../../core/deals/seeds.js';
import type { Suits, Variant } from '../../engine/types.js';
import { SUIT_COUNTS, VARIANTS, type Rules } from '../../engine/variants.js';
import type { StringKey } from '../../core/i18n/strings.js';
import { dailyStreaksOf, wonDays } from '../../core/storage/results/daily-results.js';
import type { Result } from '../../core/storage/results/results.js';
import type { Save } from '../../core/storage/saves/save-format.js';
import { button } from '../../core/ui/buttons.js';
import { define } from '../../core/ui/define.js';
import { choices } from '../../core/chrome/dialog/inputs.js';
import { LightElement } from '../../core/ui/game-element.js';
import './calendar.js';
import type { DayMark } from './calendar.js';
import './deal-box.js';
import { dealOfTyped, type UnderstoodDeal } from './typed-deal.js';

const VARIANT_NOTES: Record<Variant, StringKey> = {
  spider: 'aboutSpider',
  traditional: 'aboutTraditional',
  spiderette: 'aboutSpiderette',
  'will-o-the-wisp': 'aboutWisp',
};

/** Lets the player pick a variant, a suit count and a deal: a random one, a day's or a typed one. */
export class SpiderDealPicker extends LightElement<{ 'deal-pick': Deal }> {
  static override styles = css`
    /* The four variants go two by two. */
    .variants label {
      flex-basis: 40%;
    }

    spider-solitaire-deal-picker .choices span {
      padding-inline: 0.25em;
    }

    /* Two lines are kept for it, so that the buttons stay put from one variant to the next. */
    .variant-note {
      min-height: 2lh;
      margin: 0.3em 0.2em 0;
      font-size: 0.86em;
    }
  `;

  /** The attributes of the page, which decide its own deal and its daily ones. */
  @property({ attribute: false }) page: DealAttributes = {
    ...{ variant: 'spider', suits: 1 },
    ...{ seed: null, difficulty: null, timezone: null },
  };
  @property({ attribute: false }) pageDeals?: PageDeals;
  /** What is picked until the player picks otherwise. */
  @property({ attribute: false }) defaults: DealDefaults = { variant: 'spider', suits: 1, difficulty: null };
  @property({ attribute: false }) offersSuits = true;
  @property({ attribute: false }) results: readonly Result[] = [];
  @property({ attribute: false }) underWay: readonly Save[] = [];

  @state() private variant?: Variant;
  @state() private suits?: Suits;
  @state() private grade?: Difficulty | 'anyGrade';

  get #deals(): PageDeals {
    return this.pageDeals ?? new PageDeals(this.page);
  }

  get #rules(): Rules {
    return { variant: this.variant ?? this.defaults.variant, suits: this.suits ?? this.defaults.suits };
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const { today } = this.#deals;
    const own = isDailySeed(this.page.seed) ? undefined : this.#deals.own(this.#rules);
    return html`<div class="halves">
      <div class="stack">
        ${this.#renderRules()} ${this.#renderRandom()}
        <spider-solitaire-deal-box
          .today=${today}
          @deal-type=${({ detail }: CustomEvent<UnderstoodDeal>) => this.fire('deal-pick', dealOfTyped(detail, this.#rules, this.#deals))}
        ></spider-solitaire-deal-box>
      </div>
      <div class="stack">
        <div class="row">
          ${button(t('dailyDeal'), () => this.fire('deal-pick', this.#deals.daily(this.#rules)))}
          ${own ? button(t('hostDeal'), () => this.fire('deal-pick', own)) : nothing}
        </div>
        <spider-solitaire-calendar
          .today=${today}
          .marks=${this.#marks()}
          @day-pick=${({ detail }: CustomEvent<string>) => this.#pickDay(detail)}
        ></spider-solitaire-calendar>
        <p class="daily-streak" .textContent=${t('dailyStreak', { n: dailyStreaksOf(this.results, today).streak })}></p>
      </div>
    </div>`;
  }

  #renderRules(): TemplateResult {
    const { t } = this;
    const { variant, suits } = this.#rules;
    const variantChoices = choices<Variant>({
      label: t('variant'),
      values: VARIANTS,
      current: variant,
      nameOf: t,
      pick: (picked) => (this.variant = picked),
    });
    const suitChoices = choices({
      label: t('suits'),
      values: SUIT_COUNTS,
      current: suits,
      nameOf: (n) => t('suitCount', { n }),
      pick: (picked) => (this.suits = picked),
    });
    return html`<div class="variants">
        ${variantChoices}
        <p class="variant-note" aria-live="polite" .textContent=${t(VARIANT_NOTES[variant])}></p>
      </div>
      ${this.offersSuits ? suitChoices : nothing}`;
  }

  /** On a page with a `difficulty`, every random deal is a graded one. */
  #renderRandom(): TemplateResult {
    const { t } = this;
    const { difficulty } = this.defaults;
    const grade = this.grade ?? (difficulty ? difficultyOfDay(difficulty, this.#deals.today) : 'anyGrade');
    const gradeChoices = choices<Difficulty | 'anyGrade'>({
      label: t('difficulty'),
      values: this.page.difficulty ? DIFFICULTIES : ['anyGrade', ...DIFFICULTIES],
      current: grade,
      nameOf: t,
      pick: (picked) => (this.grade = picked),
    });
    const deal = (): void =>
      this.fire('deal-pick', this.#deals.random(this.#rules, grade === 'anyGrade' ? null : grade));
    return html`${gradeChoices}
      <div class="row">${button(t('randomDeal'), deal)}</div>`;
  }

  /** A win outranks a game under way, which is set first. */
  #marks(): Map<string, DayMark> {
    const { onTime, late } = wonDays(this.results);
    const marks = new Map<string, DayMark>();
    for (const { day } of this.underWay) if (day && day <= this.#deals.today) marks.set(day, 'dayUnderWay');
    for (const day of late) marks.set(day, 'dayWonLate');
    for (const day of onTime) marks.set(day, 'dayWon');
    return marks;
  }

  /** A day that is marked as under way leads to that game, unless the player has picked other rules. */
  #pickDay(day: string): void {
    const begun = this.variant || this.suits ? undefined : this.underWay.find((save) => save.day === day);
    const deal = this.#deals.daily(this.#rules, day);
    const origin = begun && { variant: begun.variant, suits: begun.suits, seed: begun.seed };
    this.fire('deal-pick', origin ? { ...deal, origin } : deal);
  }
}

define('spider-solitaire-deal-picker', SpiderDealPicker);
