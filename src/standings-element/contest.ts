import { DIFFICULTIES, type Difficulty } from '../core/deals/difficulty.js';
import { oneOf, optional, readSuits, readTimeZone, type Reader } from '../core/element/readers.js';
import type { Suits, Variant } from '../engine/types.js';
import { VARIANTS } from '../engine/variants.js';

/** Which daily deal a contest is played on, and whose date it follows. */
export interface Contest {
  variant: Variant | null;
  suits: Suits | null;
  difficulty: Difficulty | 'weekly' | 'none' | null;
  timezone: string | null;
}

export const readVariant = oneOf(VARIANTS);
export const readGrade = optional(oneOf([...DIFFICULTIES, 'weekly', 'none'] as const));

/** A game whose script has yet to run has only attributes. It warns of a bad one itself. */
function valueOf<Value>(game: Element, name: string, read: Reader<Value>): Value | undefined {
  try {
    return read(name in game ? Reflect.get(game, name) : game.getAttribute(name)?.trim(), name);
  } catch {
    return undefined;
  }
}

/** Reads an address as the element's own page would. */
export function addressFrom({ baseURI }: Element, given: unknown): string | undefined {
  return given && URL.canParse(String(given), baseURI) ? new URL(String(given), baseURI).href : undefined;
}

/** The contest of the game that sends its wins to this address. A daily game comes before any other. */
export function contestOfGame(games: Element[], address: string): Contest | undefined {
  const sending = games.filter((game) => valueOf(game, 'leaderboard', (given) => addressFrom(game, given)) === address);
  const game = sending.find((each) => valueOf(each, 'seed', (seed) => /^daily$/i.test(String(seed)))) ?? sending.at(0);
  return (
    game && {
      variant: valueOf(game, 'variant', readVariant) ?? 'spider',
      suits: valueOf(game, 'suits', readSuits) ?? 1,
      difficulty: valueOf(game, 'difficulty', readGrade) ?? 'none',
      timezone: valueOf(game, 'timezone', readTimeZone) ?? null,
    }
  );
}
