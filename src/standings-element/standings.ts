import type { PropertyValues, TemplateResult } from 'lit';
import { today } from '../core/deals/days.js';
import { oneOf, readHttpUrl, readSuits, readTimeZone, type Reader } from '../core/element/readers.js';
import { checkedAttribute } from '../core/element/checked-attribute.js';
import { addOwnLocale } from '../core/i18n/overrides.js';
import { watchPageLanguage } from '../core/i18n/page-language.js';
import type { Strings } from '../core/i18n/strings.js';
import { ENGLISH_TRANSLATOR } from '../core/i18n/translator.js';
import { StyledElement } from '../core/ui/styled-element.js';
import { expect, isWhole } from '../engine/checks.js';
import type { Suits, Variant } from '../engine/types.js';
import { addressFrom, contestOfGame, readGrade, readVariant, type Contest } from './contest.js';
import { translatorFor } from './language.js';
import { watchGames } from './page-games.js';
import { daysOf, PERIODS, type Days, type Period } from './periods.js';
import { standingsStyles } from './standings.styles.js';
import { renderStandings } from './standings-view.js';
import { TotalsController } from './totals-controller.js';

/** The reference server lists no more than this. */
const MOST_ROWS = 100;

/** Vue passes 0 for a number that is undefined. */
const readLimit: Reader<number> = (given, name) => {
  if (!given) return undefined;
  const limit = Number(given);
  expect(isWhole(limit) && limit >= 1, name, 'a whole number from 1', given);
  return Math.min(limit, MOST_ROWS);
};

/**
 * The standings of a contest on a shared leaderboard: each player's best score of each day, added up.
 *
 * @tagname spider-standings
 *
 * @prop {Promise<boolean>} updateComplete - Resolves once it is drawn. It does not wait for the server.
 *
 * @cssprop --spider-table - The background: any CSS background. By default there is none.
 * @cssprop --spider-text - The colour of the text.
 * @cssprop --spider-accent - The colour of the heading's rule and the leader's row.
 * @cssprop --spider-font - The font family.
 */
export class SpiderStandings extends StyledElement {
  /** @internal */
  static override styles = standingsStyles;

  /** Adds a language for all three elements, at any time. A missing key falls back to English. */
  static addLocale(tag: string, strings: Partial<Strings>): void {
    addOwnLocale(tag, strings);
  }

  /** The URL of a shared leaderboard, as the game has it. */
  @checkedAttribute(readHttpUrl) leaderboard: string | null = null;

  /** `day`, `week`, `month` or `all`. A week starts on Monday. */
  @checkedAttribute(oneOf(PERIODS)) period: Period = 'week';

  /** Only wins of this variant count. */
  @checkedAttribute(readVariant) variant: Variant | null = null;

  /** Only wins with this many suits count. */
  @checkedAttribute(readSuits) suits: Suits | null = null;

  /** Only wins of each day's deal of this grade count: as the game has it, or `none` for the plain daily deal. */
  @checkedAttribute(readGrade) difficulty: Contest['difficulty'] = null;

  /** The IANA name of the zone whose date decides the period. */
  @checkedAttribute(readTimeZone) timezone: string | null = null;

  /** How many players are shown, up to 100. */
  @checkedAttribute(readLimit) limit = 10;

  readonly #games = watchGames(this);
  readonly #totals = new TotalsController(this, () => this.#address);
  #t = ENGLISH_TRANSLATOR;

  constructor() {
    super();
    watchPageLanguage(this, (pageLanguage) => {
      this.#t = translatorFor(pageLanguage);
      this.requestUpdate();
    });
  }

  /** What the element lacks comes from a game that has the same leaderboard. */
  get #contest(): Contest {
    const address = addressFrom(this, this.leaderboard);
    const game = address ? contestOfGame(this.#games(), address) : undefined;
    return {
      variant: this.variant ?? game?.variant ?? null,
      suits: this.suits ?? game?.suits ?? null,
      difficulty: this.difficulty ?? game?.difficulty ?? null,
      timezone: this.timezone ?? game?.timezone ?? null,
    };
  }

  get #days(): Days | undefined {
    return daysOf(this.period, today(this.#contest.timezone));
  }

  get #address(): string | undefined {
    const address = addressFrom(this, this.leaderboard);
    if (!address) return undefined;
    const url = new URL(address);
    const { variant, suits, difficulty } = this.#contest;
    const filter = { total: 1, ...this.#days, variant, suits, difficulty, limit: this.limit };
    for (const [name, value] of Object.entries(filter)) {
      if (value) url.searchParams.set(name, String(value));
    }
    return url.href;
  }

  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    // Try again goes once it has worked, and leaves the focus with the table.
    if (focused && !focused.isConnected) this.shadowRoot.querySelector('div')?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    return renderStandings(this.#t, {
      ...(this.#address ? this.#totals.answer : { problem: ['standingsNone'] }),
      period: this.period,
      days: this.#days,
      isRetrying: !!this.#address && this.#totals.isRetrying,
      retry: () => this.#totals.retry(),
    });
  }
}
