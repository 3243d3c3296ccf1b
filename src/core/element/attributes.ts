import type { Difficulty } from '../deals/difficulty.js';
import type { Suits, Variant } from '../../engine/types.js';
import { VARIANTS } from '../../engine/variants.js';
import { CONTROLS } from '../chrome/commands/controls.js';
import { THEMES, type Theme } from '../storage/profile/settings.js';
import { StyledElement } from '../ui/styled-element.js';
import { readBoolean, readControls, readDifficulty, readPlayerName, readSeed, readToken } from './attribute-readers.js';
import { oneOf, readDeck, readHttpUrl, readSuits, readStorageName, readTimeZone } from './readers.js';
import { checkedAttribute } from './checked-attribute.js';

const SCORINGS = ['standard', 'none'] as const;
export type Scoring = (typeof SCORINGS)[number];

/** The attributes of `<spider-solitaire>`. Its types, its manifest and the manual's table all follow from these rows. */
export abstract class SolitaireAttributes extends StyledElement {
  /** How many suits are in play: `1`, `2` or `4`. */
  @checkedAttribute(readSuits) suits: Suits = 1;

  /** The deal: a number, any text, `daily`, or a date as `YYYY-MM-DD` for that day's daily deal. With none, the deal is random. */
  @checkedAttribute(readSeed) seed: string | number | null = null;

  /** `spider`, `traditional`, `spiderette` or `will-o-the-wisp`. */
  @checkedAttribute(oneOf(VARIANTS)) variant: Variant = 'spider';

  /** `easy`, `medium`, `hard`, or `weekly` for harder as the week goes on. Random and daily deals are then graded and proven winnable. */
  @checkedAttribute(readDifficulty) difficulty: Difficulty | 'weekly' | null = null;

  /** The IANA name of the zone whose date decides the daily deal, its calendar and its streak. With none, the player's does. */
  @checkedAttribute(readTimeZone) timezone: string | null = null;

  /** The clock rests, the cards are covered and the player's input does nothing. Methods still work. */
  @checkedAttribute(readBoolean) paused = false;

  /** Random deals are proven winnable first. A `seed` is always dealt as it is. */
  @checkedAttribute(readBoolean) winnable = false;

  /** `standard`, or `none` for no points and no leaderboard. */
  @checkedAttribute(oneOf(SCORINGS)) scoring: Scoring = 'standard';

  /** `none`, some of the default's words, or words with a minus, as in `-share -solver`, for all but those. What is left out is hidden and its keys do nothing, while methods still work. */
  @checkedAttribute(readControls) controls: string = CONTROLS.join(' ');

  /** `felt`, `light`, `dark` or `auto`. */
  @checkedAttribute(oneOf(THEMES)) theme: Theme = 'felt';

  /** The address of your own card faces, in which `{card}` stands for `AS` to `KC`. */
  @checkedAttribute(readDeck) deck: string | null = null;

  /** Plays soft sounds. */
  @checkedAttribute(readBoolean) sound = false;

  /** A name that keeps saves, statistics and settings apart, or `none` to store nothing. */
  @checkedAttribute(readStorageName) storage = 'default';

  /** The URL of a shared leaderboard. With none, wins stay in the browser. */
  @checkedAttribute(readHttpUrl) leaderboard: string | null = null;

  /** The name on the leaderboard. With none, the player is asked. */
  @checkedAttribute(readPlayerName) player: string | null = null;

  /** A JWT that says who is signed in, for a leaderboard with a secret. Its name stands in place of `player`. The property is `playerToken`. */
  @checkedAttribute(readToken) playerToken: string | null = null;

  /** @internal */
  abstract checkedAttributeChangedCallback(name: string): void;

  /**
   * Vue clears a property that holds a number by writing 0 and then removing the attribute, which may never have been set.
   * @internal
   */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    const property = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    if (SolitaireAttributes.observedAttributes.includes(name)) Object.assign(this, { [property]: null });
  }
}

export type AttributeName = Exclude<keyof SolitaireAttributes, keyof StyledElement | `${string}Callback`>;
