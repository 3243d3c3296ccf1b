import type { TemplateResult } from 'lit';
import { today } from '../core/deals/days.js';
import { oneOf, readHttpUrl, readSuits, readTimeZone, type Reader } from '../core/element/readers.js';
import { checkedAttribute } from '../core/element/checked-attribute.js';
import { watchPageLanguage } from '../core/i18n/page-language.js';
import { ENGLISH_TRANSLATOR } from '../core/i18n/translator.js';
import { StyledElement } from '../core/ui/styled-element.js';
import { expect, isWhole } from '../engine/checks.js';
import type { Suits, Variant } from '../engine/types.js';
import { VARIANTS } from '../engine/variants.js';
import { translatorFor } from './language.js';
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
 * The standings of a contest on a shared leaderboard: each name's best score of each day, added up.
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

  /** The URL of a shared leaderboard, as the game has it. */
  @checkedAttribute(readHttpUrl) leaderboard: string | null = null;

  /** `day`, `week`, `month` or `all`. A week starts on Monday. */
  @checkedAttribute(oneOf(PERIODS)) period: Period = 'week';

  /** Only wins of this variant count. With none, all do. */
  @checkedAttribute(oneOf(VARIANTS)) variant: Variant | null = null;

  /** Only wins with this many suits count. With none, all do. */
  @checkedAttribute(readSuits) suits: Suits | null = null;

  /** The IANA name of the zone whose date decides the period. With none, the reader's does. */
  @checkedAttribute(readTimeZone) timezone: string | null = null;

  /** How many names are shown, up to 100. */
  @checkedAttribute(readLimit) limit = 10;

  readonly #totals = new TotalsController(this, () => this.#address);
  #t = ENGLISH_TRANSLATOR;

  constructor() {
    super();
    watchPageLanguage(this, (pageLanguage) => {
      this.#t = translatorFor(pageLanguage);
      this.requestUpdate();
    });
  }

  get #days(): Days | undefined {
    return daysOf(this.period, today(this.timezone));
  }

  get #address(): string | undefined {
    const { leaderboard, baseURI, variant, suits, limit } = this;
    if (!leaderboard || !URL.canParse(leaderboard, baseURI)) return undefined;
    const url = new URL(leaderboard, baseURI);
    for (const [name, value] of Object.entries({ total: 1, ...this.#days, variant, suits, limit })) {
      if (value) url.searchParams.set(name, String(value));
    }
    return url.href;
  }

  protected override render(): TemplateResult {
    return renderStandings(this.#t, {
      ...(this.#address ? this.#totals.answer : { problem: ['standingsNone'] }),
      period: this.period,
      days: this.#days,
      retry: () => this.#totals.refresh(),
    });
  }
}
