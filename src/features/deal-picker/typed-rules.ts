import { DIFFICULTIES, type Difficulty } from '../../core/deals/difficulty.js';
import type { Variant } from '../../engine/types.js';
import { VARIANTS } from '../../engine/variants.js';
import type { CaptionWords } from './caption-words.js';
import { patternOf } from './typed-text.js';

/** What a text says of how its deal is played, and the text that is left without that. */
export interface TypedRules {
  variant?: Variant;
  suits?: number;
  grade?: Difficulty;
  rest: string;
}

/** A pattern for any of these words, with a group for the number in each. The longest is tried first. */
export function anyOf(words: string[], number = '\\d+'): RegExp {
  const patterns = words
    .filter(Boolean)
    .map(patternOf)
    .sort((a, b) => b.length - a.length)
    .map((pattern) => pattern.replace(/#(?!.*#)/, `(${number})(?!\\d)`));
  return new RegExp(`(?<![a-z])(?:${patterns.join('|')})(?![a-z])`, 'g');
}

export const numberIn = (match: RegExpMatchArray): string | undefined => match.slice(1).find(Boolean);

/** Takes the variant, suit count and grade out of tidy text. */
export function takeRules(text: string, languages: CaptionWords[]): TypedRules {
  let rest = text;

  /** The last mention counts, since the game's title names Spider too. */
  function take(words: string[]): RegExpMatchArray | undefined {
    const pattern = anyOf(words);
    const last = [...rest.matchAll(pattern)].at(-1);
    rest = rest.replace(pattern, '·');
    return last;
  }

  function takeOneOf<Value>(values: readonly Value[], lists: (readonly string[])[]): Value | undefined {
    const [found] = take(lists.flat()) ?? [];
    const isFound = (word: string): boolean => new RegExp(`^${patternOf(word)}$`).test(found ?? '');
    return values.find((_, at) => found && lists.some((list) => isFound(list[at])));
  }

  const suits = take(languages.flatMap((words) => words.suits));
  const variant = takeOneOf(VARIANTS, [VARIANTS, ...languages.map((words) => words.variants)]);
  const grade = takeOneOf(
    DIFFICULTIES,
    languages.map((words) => words.grades),
  );
  return { variant, suits: Number(suits && numberIn(suits)) || undefined, grade, rest };
}
