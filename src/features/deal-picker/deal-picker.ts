import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { dropDown } from '../../shared/dialog-parts/drop-down.js';
import { choices, fold } from '../../shared/dialog-parts/inputs.js';
import { isSameDeal, type Deal } from '../../core/deals/deal.js';
import { DIFFICULTIES } from '../../core/deals/difficulty.js';
import { PageDeals, type DealAttributes } from '../../core/deals/page-deals.js';
import { isDailySeed } from '../../core/deals/seeds.js';
import { dealCaption, rulesName } from '../../core/i18n/names.js';
import type { StringKey } from '../../core/i18n/strings.js';
import { dailyStreaksOf, wonDays } from '../../core/storage/results/daily-results.js';
import type { Result } from '../../core/storage/results/results.js';
import type { SavedGame } from '../../core/storage/saves/saved-games.js';
import { button } from '../../core/ui/buttons.js';
import { define } from '../../core/ui/define.js';
import { LightElement } from '../../core/ui/game-element.js';
import type { Suits, Variant } from '../../engine/types.js';
import { SUIT_COUNTS, VARIANT_RULES, VARIANTS, type Rules } from '../../engine/variants.js';
import './calendar.js';
import type { DayMark } from './calendar.js';
import './deal-box.js';
import { dealPickerStyles } from './deal-picker.styles.js';
import { gamesUnderWayStyles, renderGamesUnderWay, renderGiveUpQuestion } from './games-under-way.js';
import { gradeOf, LEVELS, type Level } from './level.js';
import { dealOfTyped, type UnderstoodDeal } from './typed-deal.js';
import { UnfinishedGames } from './unfinished-games.js';

const VARIANT_NOTES: Record<Variant, StringKey> = {
  spider: 'aboutSpider',
  traditional: 'aboutTraditional',
  spiderette: 'aboutSpiderette',
  'will-o-the-wisp': 'aboutWisp',
};

/** The list of games under way starts with this many, and grows by as many at a press. */
const GAMES_AT_ONCE = 20;

/** Leads with today's deal, the suits and the difficulty. The variants and the box for a typed deal are folded away. */
export class SpiderDealPicker extends LightElement<{
  'deal-pick': Deal;
  'level-pick': Level;
  'game-resume': SavedGame;
  'game-give-up': SavedGame;
}> {
  static override styles = [dealPickerStyles, gamesUnderWayStyles];

  /** The attributes of the page, which decide its own deal and its daily ones. */
  @property({ attribute: false }) page: DealAttributes = {
    ...{ variant: 'spider', suits: 1 },
    ...{ seed: null, difficulty: null, timezone: null },
  };
  @property({ attribute: false }) pageDeals?: PageDeals;
  /** What is picked until the player picks otherwise. */
  @property({ attribute: false }) defaults: Rules = { variant: 'spider', suits: 1 };
  @property({ attribute: false }) level: Level = 'anyGrade';
  /** Whether a random deal with no grade is proven winnable first. */
  @property({ attribute: false }) isWinnable = false;
  @property({ attribute: false }) offersSuits = true;
  /** Whether there is room for the calendar to start open. */
  @property({ attribute: false }) isRoomy = false;
  @property({ attribute: false }) results: readonly Result[] = [];
  @property({ attribute: false }) underWay = new UnfinishedGames();

  @state() private variant?: Variant;
  @state() private suits?: Suits;
  @state() private gamesListed = GAMES_AT_ONCE;
  /** The game that the player is asked about giving up. The rest is only hidden meanwhile, so it stays as it was left. */
  @state() private asked?: SavedGame;
  /** The row of the list that has the focus once the question is answered. */
  #askedRow = 0;

  get #deals(): PageDeals {
    return this.pageDeals ?? new PageDeals(this.page);
  }

  get #rules(): Rules {
    return { variant: this.variant ?? this.defaults.variant, suits: this.suits ?? this.defaults.suits };
  }

  protected override render(): TemplateResult {
    const { isRoomy, asked, gamesListed } = this;
    const games = this.underWay.latest(gamesListed + 1);
    const underWay = renderGamesUnderWay(this.t, {
      games: games.slice(0, gamesListed),
      resume: (game) => this.fire('game-resume', game),
      giveUp: (game) => {
        this.asked = game;
        this.#askedRow = games.indexOf(game);
      },
      showMore: games.length > gamesListed ? () => (this.gamesListed += GAMES_AT_ONCE) : undefined,
    });
    // An open calendar fills the second half, so the other folds then end the first.
    const folds = [this.#renderVariants(), this.#renderDealBox()];
    return html`${asked ? renderGiveUpQuestion(this.t, asked, (yes) => this.#answer(asked, yes)) : nothing}
      <div class="halves" ?hidden=${!!asked}>
        <div class="stack">
          ${this.#renderToday()} ${this.#renderSuits()} ${this.#renderRandom()}
          ${isRoomy ? html`<div>${folds}</div>` : nothing}
        </div>
        <div class="stack">
          ${underWay}
          <div>${this.#renderCalendar()} ${isRoomy ? nothing : folds}</div>
        </div>
      </div>`;
  }

  /** The button that was pressed has gone, and the focus must stay in the dialog. */
  protected override updated(changed: PropertyValues): void {
    const rows = [...this.querySelectorAll<HTMLElement>('.saved-game')];
    const listedBefore = changed.get('gamesListed');
    if (listedBefore) rows[listedBefore]?.focus();
    if (!changed.has('asked')) return;
    const row = this.asked ? undefined : (rows[this.#askedRow] ?? rows.at(-1));
    (row ?? this.querySelector('button'))?.focus();
  }

  #answer(game: SavedGame, givesUp: boolean): void {
    this.asked = undefined;
    if (givesUp) this.fire('game-give-up', game);
  }

  #renderToday(): TemplateResult {
    const { t } = this;
    const daily = this.#deals.daily(this.#rules);
    const { origin } = daily;
    const own = isDailySeed(this.page.seed) ? undefined : this.#deals.own(this.#rules);
    const isWon = this.results.some(
      (result) => result.outcome === 'won' && result.day === daily.day && isSameDeal(result, origin),
    );
    const isBegun = this.underWay.ofDate(this.#deals.today).some((game) => isSameDeal(game, origin));
    const { streak } = dailyStreaksOf(this.results, this.#deals.today);
    const progress = [
      isBegun ? t('markUnderWay') : isWon && t('markWon'),
      streak && t('dailyStreak', { n: streak }),
    ].filter(Boolean);
    const caption = `${dealCaption(t, { origin, labels: daily })} · ${rulesName(t, origin)}`;
    return html`<div class="today stack">
        ${button(t('dailyDeal'), () => this.fire('deal-pick', daily), { primary: true })}
        <p class="small-print" .textContent=${caption}></p>
        ${progress.length ? html`<p class="progress">${progress.map((fact) => html`<b .textContent=${fact}></b>`)}</p>` : nothing}
      </div>
      ${own ? button(t('hostDeal'), () => this.fire('deal-pick', own)) : nothing}`;
  }

  #renderCalendar(): TemplateResult {
    const calendar = html`<spider-solitaire-calendar
      .today=${this.#deals.today}
      .marksOf=${(month: string) => this.#marksOf(month)}
      @day-pick=${({ detail }: CustomEvent<string>) => this.#pickDay(detail)}
    ></spider-solitaire-calendar>`;
    return fold(this.t('earlierDays'), calendar, { isOpen: this.isRoomy });
  }

  #renderSuits(): unknown {
    const { t } = this;
    if (!this.offersSuits) return nothing;
    return choices({
      label: t('suits'),
      values: SUIT_COUNTS,
      current: this.#rules.suits,
      nameOf: (n) => t('suitCount', { n }),
      pick: (picked) => (this.suits = picked),
    });
  }

  #renderVariants(): TemplateResult {
    const { t } = this;
    const { variant } = this.#rules;
    const picker = dropDown<Variant>({
      label: t('variant'),
      values: VARIANTS,
      current: variant,
      nameOf: t,
      pick: (picked) => (this.variant = picked),
    });
    const note = html`<p class="small-print" aria-live="polite" .textContent=${t(VARIANT_NOTES[variant])}></p>`;
    return fold(t('otherVariants'), [picker, note]);
  }

  #renderDealBox(): TemplateResult {
    const box = html`<spider-solitaire-deal-box
      .today=${this.#deals.today}
      @deal-type=${this.#onTyped}
    ></spider-solitaire-deal-box>`;
    return fold(this.t('typeDeal'), box);
  }

  /** On a page with a `difficulty`, every random deal is a graded one. */
  #renderRandom(): TemplateResult {
    const { t, level } = this;
    // Almost every deal of two decks can be won, so there Any stands for whichever of the two is in force.
    const hasTwoDecks = VARIANT_RULES[this.#rules.variant].decks === 2;
    const ungraded: Level = this.isWinnable ? 'anyWinnable' : 'anyGrade';
    const levels = hasTwoDecks ? [ungraded, ...DIFFICULTIES] : LEVELS;
    const notes: Partial<Record<Level, StringKey>> = {
      anyGrade: hasTwoDecks ? 'aboutAnyOfTwoDecks' : 'aboutAny',
      anyWinnable: 'winnableOnly',
    };
    const levelChoices = choices<Level>({
      label: t('difficulty'),
      values: this.page.difficulty ? DIFFICULTIES : levels,
      current: level,
      nameOf: (name) => t(hasTwoDecks && name === ungraded ? 'anyGrade' : name),
      pick: (picked) => this.fire('level-pick', picked),
    });
    return html`<div class="group stack">
      <h3 .textContent=${t('difficulty')}></h3>
      ${levelChoices}
      <p class="small-print" aria-live="polite" .textContent=${t(notes[level] ?? 'aboutGraded')}></p>
      ${button(t('randomDeal'), () => this.fire('deal-pick', this.#deals.random(this.#rules, gradeOf(level))))}
    </div>`;
  }

  #onTyped({ detail }: CustomEvent<UnderstoodDeal>): void {
    this.fire('deal-pick', dealOfTyped(detail, this.#rules, this.#deals));
  }

  /** A win outranks a game under way. */
  #marksOf(month: string): Map<string | undefined, DayMark> {
    const { onTime, late } = wonDays(this.results);
    const begun = this.underWay.ofDate(month).filter(({ day = '' }) => day <= this.#deals.today);
    return new Map([
      ...begun.map(({ day }) => [day, 'dayUnderWay'] as const),
      ...[...late].map((day) => [day, 'dayWonLate'] as const),
      ...[...onTime].map((day) => [day, 'dayWon'] as const),
    ]);
  }

  /** A day that is marked as under way leads to that game, unless the player has picked other rules. */
  #pickDay(day: string): void {
    const begun = this.variant || this.suits ? undefined : this.underWay.ofDate(day).at(0);
    const deal = this.#deals.daily(this.#rules, day);
    const origin = begun && { variant: begun.variant, suits: begun.suits, seed: begun.seed };
    this.fire('deal-pick', origin ? { ...deal, origin } : deal);
  }
}

define('spider-solitaire-deal-picker', SpiderDealPicker);
