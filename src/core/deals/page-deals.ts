import { dealNumber, seedText } from '../../engine/seed.js';
import type { Origin } from '../../engine/types.js';
import type { Rules } from '../../engine/variants.js';
import { difficultyOfDay, gradeOfDailyDeal, type Difficulty, type GraderSource } from './difficulty.js';
import { addDays, isDay, today } from './days.js';
import type { Deal } from './deal.js';
import { dateInSeed, isDailySeed, randomDealNumber } from './seeds.js';

export type Grading = Difficulty | 'weekly' | null;

/** The attributes that decide which cards a seed stands for. */
export interface DealAttributes extends Readonly<Rules> {
  readonly seed: string | number | null;
  readonly difficulty: Grading;
  readonly timezone: string | null;
}

/** A link to a daily deal is known as one for this many days, in which no graded `spider` deal comes twice. */
const LINKED_DAYS = 3 * 365;

/** Works out the deals of a page from its attributes, as they are at each call. With no grader, none is graded. */
export class PageDeals {
  readonly #attributes: DealAttributes;
  readonly #grader?: Pick<GraderSource, 'get'>;

  constructor(attributes: DealAttributes, grader?: Pick<GraderSource, 'get'>) {
    this.#attributes = attributes;
    this.#grader = grader;
  }

  /** Whether the grader must be fetched before a deal of this grading, or of the page's, can have its number. */
  lacksGrader(grading = this.#attributes.difficulty): boolean {
    return !!grading && !!this.#grader && !this.#grader.get();
  }

  /** Whether the grader must be fetched before a deal of this variant can be told to be a daily one, or not to be. */
  lacksGraderFor({ variant }: Pick<Origin, 'variant'>): boolean {
    const { seed, difficulty } = this.#attributes;
    const days = [addDays(this.today, 1), dateInSeed(seed)];
    return days.some((day) => variant && day && this.lacksGrader(gradeOfDailyDeal(variant, day, difficulty)));
  }

  get today(): string {
    return today(this.#attributes.timezone);
  }

  /** The page's own deal, if it has a seed. */
  own(rules: Rules = this.#attributes): Deal | undefined {
    return this.ofSeed(rules, this.#attributes.seed);
  }

  isOwn(origin: Origin): boolean {
    return origin.seed !== null && this.own(origin as Rules)?.origin.seed === origin.seed;
  }

  /** Whether it was the daily deal when it was dealt, and that day is over. A page whose `seed` is a date stays on it. */
  wasTodays({ origin, day, dealtOn }: Deal): boolean {
    return !!day && day === dealtOn && day < this.today && !this.isOwn(origin);
  }

  /** Today's deal, which on a daily page is that page's own. */
  todays(rules: Rules): Deal {
    return this.daily(isDailySeed(this.#attributes.seed) ? this.#attributes : rules);
  }

  daily(rules: Rules, day = this.today, grading = this.#attributes.difficulty): Deal {
    const origin = { variant: rules.variant, suits: rules.suits, seed: this.#dailyNumber(rules, day, grading) };
    const difficulty = this.#grader && gradeOfDailyDeal(rules.variant, day, grading);
    return { origin, day, dealtOn: this.today, difficulty, kept: true };
  }

  /** The deal of a seed, or undefined for an empty one. Throws on what can't be a seed. */
  ofSeed(rules: Rules, seed: unknown, grading?: Grading): Deal | undefined {
    const day = this.#dayOfSeed(seed);
    if (day) return this.daily(rules, day, grading);
    if (!seedText(seed ?? '')) return undefined;
    return this.#label({ variant: rules.variant, suits: rules.suits, seed: dealNumber(seed as string) }, 0);
  }

  /** A random deal has no number until it is drawn. */
  random({ variant, suits }: Rules, grading: Grading): Deal {
    const origin = { variant, suits, seed: null };
    return grading && this.#grader ? { origin, difficulty: difficultyOfDay(grading, this.today) } : { origin };
  }

  /** Gives a deal its number: one of its grade if it has a grade, and otherwise any. */
  draw(deal: Deal): Deal {
    const { origin, difficulty, day } = deal;
    const graded = difficulty && this.#grader?.get()?.gradedDeal({ ...(origin as Rules), difficulty, day });
    return { ...deal, origin: { ...origin, seed: graded ?? randomDealNumber() } };
  }

  /** A record says nothing of days. One of yesterday's daily deal is taken to have been begun yesterday. */
  ofRecord(origin: Origin): Deal {
    const deal = this.#label(origin, 1);
    return { ...deal, dealtOn: deal.day };
  }

  ofLink(origin: Origin): Deal {
    // Many a graded deal is some day's, which means nothing on a page that has no daily deal of its own.
    const hasArchive = !this.#attributes.difficulty || !!this.#dayOfSeed(this.#attributes.seed);
    // A friend further east may be a day ahead.
    return { ...this.#label(origin, hasArchive ? LINKED_DAYS : 1, 1), kept: true };
  }

  #dayOfSeed(seed: unknown): string | undefined {
    return isDailySeed(seed) ? this.today : dateInSeed(seed);
  }

  /** Knows the page's own deal, and a recent daily one, by its number. */
  #label(origin: Origin, daysBack: number, daysAhead = 0): Deal {
    if (origin.seed === null) return { origin };
    const rules = origin as Rules;
    const { seed, difficulty } = this.#attributes;
    const { today } = this;
    const recent = Array.from({ length: daysAhead + 1 + daysBack }, (_, at) => addDays(today, daysAhead - at));
    const ownDay = this.#dayOfSeed(seed);
    const days = ownDay ? [ownDay, ...recent] : recent;
    const day = days.find((each) => isDay(each) && this.#dailyNumber(rules, each, difficulty) === origin.seed);
    if (day) return this.daily(rules, day);
    return { origin, kept: !ownDay && seed !== null && dealNumber(seed) === origin.seed };
  }

  /** A graded day has no number while the grader is on its way. */
  #dailyNumber({ variant, suits }: Rules, day: string, grading: Grading): number | null {
    const difficulty = gradeOfDailyDeal(variant, day, grading);
    if (!difficulty || !this.#grader) return dealNumber(day);
    return this.#grader.get()?.gradedDeal({ variant, suits, difficulty, day }) ?? null;
  }
}
