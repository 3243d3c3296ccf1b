import { DIFFICULTIES, type Difficulty } from '../../deals/difficulty.js';
import { demand, isObject, isWhole } from '../../../engine/checks.js';
import type { Origin } from '../../../engine/types.js';
import { SUIT_COUNTS, VARIANTS, type Rules } from '../../../engine/variants.js';
import { withVersion, type Format } from '../format.js';
import type { Store } from '../store.js';

const KEYS = 'last:';

/** A site may have a page for each day, so only this many of them remember their game. */
const KEPT_WIDGETS = 100;

/** A widget remembers the order of this many games under way, so that no move has a long list to read. */
const KEPT_MOVED = 20;

/** Which game the player last chose or moved in with a widget. Losing this loses no game, since each is saved by itself. */
export interface LastGame {
  id: string;
  origin: Origin;
  difficulty?: Difficulty;
  /** The ids of the games under way that were moved in with it, the latest first. */
  moved: string[];
  /** This is in milliseconds since 1970. */
  at: number;
}

const LAST_GAME: Format<LastGame> = {
  migrations: [],
  parse(data) {
    demand(typeof data.id === 'string' && isObject(data.origin) && isWhole(data.at), 'last game');
    const difficulty = DIFFICULTIES.find((known) => known === data.difficulty);
    // An earlier release kept no list.
    const moved = Array.isArray(data.moved) ? data.moved.slice(0, KEPT_MOVED).map(String) : [data.id];
    return { ...(data as unknown as LastGame), difficulty, moved };
  },
};

export const readLastGame = (store: Store, widget: string): LastGame | undefined =>
  store.read(KEYS + widget, LAST_GAME);

export function writeLastGame(store: Store, widget: string, last: LastGame): void {
  const isNew = store.text(KEYS + widget) === undefined;
  store.write(KEYS + widget, withVersion(LAST_GAME, { ...last, moved: [...new Set(last.moved)].slice(0, KEPT_MOVED) }));
  if (isNew) store.keepLatest(KEYS, KEPT_WIDGETS);
}

export const originOf = ({ variant, suits, seed, layout }: Origin): Origin => ({ variant, suits, seed, layout });

/** The variant and suit count of a deal, unless it is a custom layout or of a later release. */
export function rulesOf({ variant, suits }: Origin): Rules | undefined {
  return variant && suits && VARIANTS.includes(variant) && SUIT_COUNTS.includes(suits) ? { variant, suits } : undefined;
}
