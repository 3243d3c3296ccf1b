import type { TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { commandButtonStyles } from '../core/chrome/toolbar/command-buttons.js';
import { isDay } from '../core/deals/days.js';
import { oneOf, readDeck, readStorageName, readTimeZone, type Reader } from '../core/element/readers.js';
import { checkedAttribute } from '../core/element/checked-attribute.js';
import { solitaireStyles } from '../core/element/view/solitaire.styles.js';
import { themeStyles } from '../core/element/view/themes.styles.js';
import { LanguageController } from '../core/i18n/language-controller.js';
import { addOwnLocale } from '../core/i18n/overrides.js';
import { watchPageLanguage } from '../core/i18n/page-language.js';
import { THEMES, type Theme } from '../core/storage/profile/settings.js';
import { buttonStyles } from '../core/ui/buttons.styles.js';
import { ChildUpdates } from '../core/ui/child-updates.js';
import { StyledElement } from '../core/ui/styled-element.js';
import { followDeck } from '../shared/host-deck.js';
import { expect } from '../engine/checks.js';
import type { OwnPuzzle } from '../puzzle-engine/types.js';
import { puzzleLanguages } from './language.js';
import { noteStyles } from './note.js';
import { OwnPuzzleController } from './own-puzzle.js';
import { PuzzleView } from './puzzle-view.js';
import { puzzleStyles } from './puzzle.styles.js';
import type { PuzzleStrings } from './text.js';

export interface SolvedDetail {
  moves: number;
  par: number;
  /** Going back to the start begins another try. */
  tries: number;
  /** A host's own puzzle has none. */
  day: string | null;
}

/** People also type a date with slashes, with no leading zeros, or in full-width digits. */
const readDay: Reader<string> = (given, name) => {
  if (!given) return undefined;
  const text = String(given).normalize('NFKC').toLowerCase();
  const day = text.replace(/\s*[-/.\p{Pd}]\s*(\d+)/gu, (_, part: string) => `-${part.padStart(2, '0')}`);
  expect(day === 'daily' || isDay(day), name, 'daily, or a date as YYYY-MM-DD', given);
  return day;
};

/**
 * A two-minute Spider puzzle: meet a goal in the fewest moves.
 *
 * @tagname spider-puzzle
 *
 * @prop {Promise<boolean>} updateComplete - Resolves once the puzzle is drawn, or refused.
 *
 * @fires {CustomEvent<SolvedDetail>} spider-solved - The player met the goal. It bubbles, and its `detail` has `moves`, `par`, `tries` and `day`, which is `null` for a host's own puzzle.
 * @fires {CustomEvent<{ text: string; url: string }>} spider-share - A result is about to be shared. It bubbles and is cancelable, and a listener may replace the `text` and `url` of its `detail`.
 *
 * @csspart toolbar - The bars above and below the table.
 * @csspart button - Each button.
 * @csspart message - The line under the table, and any note above it.
 */
export class SpiderPuzzle extends StyledElement {
  /** @internal */
  static override styles = [solitaireStyles, themeStyles, buttonStyles, commandButtonStyles, puzzleStyles, noteStyles];

  /** Adds a language for all three elements, at any time. A missing key falls back to English. */
  static addLocale(tag: string, strings: Partial<PuzzleStrings>): void {
    addOwnLocale(tag, strings);
  }

  /** `daily` for today's puzzle, with the past days behind it, or a date as `YYYY-MM-DD` for that day's alone. */
  @checkedAttribute(readDay) day = 'daily';

  /** The IANA name of the zone whose date decides today's puzzle and the streak. With none, the player's does. */
  @checkedAttribute(readTimeZone) timezone: string | null = null;

  /** `felt`, `light`, `dark` or `auto`. */
  @checkedAttribute(oneOf(THEMES)) theme: Theme = 'felt';

  /** The address of your own card faces, in which `{card}` stands for `AS` to `KC`. */
  @checkedAttribute(readDeck) deck: string | null = null;

  /** A name that keeps results apart, or `none` to store nothing. */
  @checkedAttribute(readStorageName) storage = 'default';

  readonly #language = new LanguageController(this, puzzleLanguages);
  readonly #own = new OwnPuzzleController(this);
  readonly #children = new ChildUpdates(this);
  readonly #view = new PuzzleView(this, {
    language: this.#language,
    own: this.#own,
    onSolved: ({ moves, tries }, { puzzle: { par }, day }) => {
      const detail: SolvedDetail = { moves, par, tries, day };
      this.dispatchEvent(new CustomEvent('spider-solved', { detail, bubbles: true, composed: true }));
    },
  });

  constructor() {
    super();
    followDeck(this);
    watchPageLanguage(this, (pageLanguage) => this.#language.follow(pageLanguage));
  }

  /** A host's own `{ layout, goal }`, in place of the day's. The element works out its par, or shows and logs why it can't. */
  @property({ attribute: false })
  get puzzle(): OwnPuzzle | null {
    return this.#own.given;
  }

  set puzzle(puzzle: OwnPuzzle | null | undefined) {
    this.#own.take(puzzle);
  }

  /** Overrides for any text that is shown or spoken. */
  @property({ attribute: false })
  get strings(): Partial<PuzzleStrings> {
    return this.#language.overrides;
  }

  set strings(strings: Partial<PuzzleStrings> | null | undefined) {
    // The puzzle's text is all here, so it need not wait for a lazy game's.
    this.#language.override(strings, (check) => check());
  }

  /** Puts the keyboard's focus on the table. */
  override focus(options?: FocusOptions): void {
    this.#view.focus(options);
  }

  /** @internal */
  checkedAttributeChangedCallback(): void {
    // The next update reads every attribute.
  }

  protected override getUpdateComplete(): Promise<boolean> {
    return this.#children.complete(async () => {
      await super.getUpdateComplete();
      await this.#own.proving;
    });
  }

  protected override render(): TemplateResult {
    return this.#view.render();
  }
}
