import type { GameState } from '../../src/index.js';
import { today } from '../../src/core/deals/days.js';
import { DEFAULT_SETTINGS, readSettings, SETTINGS, type Settings } from '../../src/core/storage/profile/settings.js';
import { registerRows } from '../../src/core/element/feature-row.js';
import * as rows from '../../src/features/rows.js';
import { Store } from '../../src/core/storage/store.js';
import { ATTRIBUTE_NAMES, CHOICES, type Setup } from './fields.js';

type Attributes = Setup['attributes'];

/** What the visitor has picked inside the game. */
export interface Picks {
  attributes: Attributes;
  /** Whether a setting was changed that no attribute can give. */
  hasOwnSettings: boolean;
}

/** Each preview stores under a name that starts so, which keeps experiments out of the visitor's statistics. */
const STORAGE = 'playground-';

function forgetEarlierPreviews(): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(`spider-solitaire:${STORAGE}`)) localStorage.removeItem(key);
    }
  } catch {
    // Where storage is denied, nothing was stored.
  }
}

/** The form holds a default as no value. */
const formValue = (name: string, value: unknown): string | boolean =>
  typeof value === 'boolean' ? value : value == null || String(value) === CHOICES[name][0] ? '' : String(value);

function dealPicks({ suits, variant, difficulty }: GameState, given: Attributes): Attributes {
  // A grade says nothing of `weekly`, and a deal that a seed names has none.
  const tellsDifficulty = given.difficulty !== 'weekly' && (difficulty || !given.seed);
  return {
    suits: formValue('suits', suits),
    variant: formValue('variant', variant),
    ...(tellsDifficulty && { difficulty: formValue('difficulty', difficulty) }),
  };
}

/** The `seed` that gives a deal which the visitor has just opened. A random deal needs none. */
function seedFor({ day, seed }: GameState, given: Attributes, wasTyped: boolean): string {
  if (day) return day === today(String(given.timezone || '') || undefined) ? 'daily' : day;
  return wasTyped && seed !== null ? String(seed) : '';
}

/** Says whether the address names a deal, and takes it out: from here on the code does, and the form may change it. */
function takeLink(): boolean {
  const address = new URL(location.href);
  if (!address.searchParams.has('spider-deal')) return false;
  address.searchParams.delete('spider-deal');
  history.replaceState(history.state, '', address);
  return true;
}

/** Follows the deals that are opened in a game, and gives the `seed` for the one on its table. */
function followSeed(game: HTMLElementTagNameMap['spider-solitaire'], given: Attributes): () => Attributes['seed'] {
  const seeds = new Map<GameState['seed'], Attributes['seed']>();
  let wasTyped = false;
  game.addEventListener('input', (event) => (wasTyped = (event.composedPath()[0] as HTMLInputElement).type === 'text'));
  game.addEventListener('spider-command', () => (wasTyped = false));
  game.addEventListener('spider-start', ({ detail: { state } }) => {
    if (!seeds.size) seeds.set(state.seed, takeLink() ? seedFor(state, given, true) : given.seed);
    else if (wasTyped || !seeds.has(state.seed)) seeds.set(state.seed, seedFor(state, given, wasTyped));
    wasTyped = false;
  });
  return () => seeds.get(game.state?.seed ?? null);
}

// The game is a script of its own, so this page has yet to learn of its features' settings.
registerRows(rows);

function picksIn(state: GameState, store: Store, given: Attributes): Picks {
  const settings = readSettings(store);
  const picked = (Object.keys(settings) as (keyof Settings)[]).filter((name) => SETTINGS[name].label);
  const asAttributes = picked.filter((name) => ATTRIBUTE_NAMES.includes(name));
  return {
    attributes: {
      seed: given.seed,
      ...dealPicks(state, given),
      ...Object.fromEntries(asAttributes.map((name) => [name, formValue(name, settings[name])])),
    },
    hasOwnSettings: picked.some((name) => !asAttributes.includes(name) && settings[name] !== DEFAULT_SETTINGS[name]),
  };
}

/** Makes the game as a first-time visitor would find it, and reports whenever something may have been picked in it. */
export function createPreview(attributes: Attributes, onPicks: (picks: Picks) => void): HTMLElement {
  forgetEarlierPreviews();
  const store = new Store(STORAGE + Math.random().toString(36).slice(2), () => {});
  const game = document.createElement('spider-solitaire');
  for (const [name, value] of Object.entries({ ...attributes, storage: store.name })) {
    if (value) game.setAttribute(name, typeof value === 'string' ? value : '');
  }

  const seedOnTable = followSeed(game, attributes);

  function report(): void {
    if (game.isConnected && game.state) onPicks(picksIn(game.state, store, { ...attributes, seed: seedOnTable() }));
  }
  // A setting fires no event of its own, and is stored only once the game has handled the input.
  for (const type of ['spider-start', 'input', 'click']) game.addEventListener(type, () => setTimeout(report), true);
  return game;
}
