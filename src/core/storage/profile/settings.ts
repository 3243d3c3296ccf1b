import { isObject } from '../../../engine/checks.js';
import { DIFFICULTIES, type Difficulty } from '../../deals/difficulty.js';
import { withVersion, type Format, type Stored } from '../format.js';
import type { Store } from '../store.js';

export const THEMES = ['felt', 'light', 'dark', 'auto'] as const;
export type Theme = (typeof THEMES)[number];

export const BACKS = ['web', 'lattice', 'waves', 'rays'] as const;
export type Back = (typeof BACKS)[number];

const SPEEDS = ['normal', 'fast', 'slow', 'off'] as const;

/** What the player has picked. A feature's `row.ts` adds its own. */
export interface Settings {
  largePrint: boolean;
  theme: Theme;
  back: Back;
  speed: (typeof SPEEDS)[number];
  tap: 'move' | 'choose';
  stockSide: 'left' | 'right';
  sound: boolean;
  fourColours: boolean;
  dimming: boolean;
  hideTime: boolean;
  hideScore: boolean;
  /** Whether a random deal with no grade is proven winnable first. */
  winnable: boolean;
  /** The grade picked for random deals, or null for none, by the `difficulty` of the page on which it was picked. */
  grades?: Record<string, Difficulty | null>;
}

export interface Setting {
  /** Only one with a label is in the dialog. The label, and each choice that is text, is a key of the strings. */
  label?: string;
  /** The key of a line that stands under the label. */
  note?: string;
  /** The dialog lists them by this, and otherwise as they were added. The default is 0. */
  order?: number;
  fallback?: unknown;
  /** The values that it takes are these, or else those that it `accepts`. */
  choices?: readonly unknown[];
  accepts?(value: unknown): boolean;
}

export const toggle = (label?: string, fallback = false): Setting => ({ label, choices: [false, true], fallback });

/** Something that is shown only once. */
export const SEEN: Setting = { choices: [true] };

const isGrade = (value: unknown): boolean => [null, ...DIFFICULTIES].includes(value as Difficulty);

/** The settings of the core, and of each feature in the build. */
export const SETTINGS: Record<string, Setting> = {};
export const DEFAULT_SETTINGS = {} as Settings;

export function addSettings(rows: Record<string, Setting> = {}): void {
  Object.assign(SETTINGS, rows);
  for (const [name, { fallback }] of Object.entries(rows)) {
    if (fallback !== undefined) Object.assign(DEFAULT_SETTINGS, { [name]: fallback });
  }
}

addSettings({
  largePrint: toggle('largePrint'),
  theme: { label: 'theme', choices: THEMES, fallback: 'felt' },
  back: { label: 'cardBack', choices: BACKS, fallback: 'web' },
  speed: { label: 'speed', choices: SPEEDS, fallback: 'normal' },
  tap: { label: 'tap', choices: ['move', 'choose'], fallback: 'move' },
  stockSide: { label: 'stockSide', choices: ['left', 'right'], fallback: 'right' },
  fourColours: { ...toggle('fourColours'), order: 1 },
  dimming: { ...toggle('dimming', true), order: 1 },
  hideTime: { ...toggle('hideTime'), order: 1 },
  hideScore: { ...toggle('hideScore'), order: 1 },
  winnable: toggle(),
  grades: { accepts: (value) => isObject(value) && Object.values(value).every(isGrade) },
});

/** Each animation speed scales the page's `--spider-duration` by this much. */
export const SPEED_FACTORS: Record<Settings['speed'], number> = { slow: 1.8, normal: 1, fast: 0.55, off: 0 };

const KEY = 'settings';
const FORMAT: Format<Stored> = { migrations: [], parse: (data) => data };

function isKnown(name: string, value: unknown): boolean {
  const { choices, accepts } = Object.hasOwn(SETTINGS, name) ? SETTINGS[name] : {};
  return !!(choices?.includes(value) ?? accepts?.(value));
}

const readStored = (store: Store): Stored => store.read(KEY, FORMAT) ?? {};

/** Only what the player has picked is stored, so the host's attributes stand for the rest. */
export const readSettings = (store: Store): Partial<Settings> =>
  Object.fromEntries(Object.entries(readStored(store)).filter(([key, value]) => isKnown(key, value)));

/** A key or a value that this release does not know may be a later one's, so it stays as it is stored. */
export function writeSettings(store: Store, change: Partial<Settings>): void {
  store.write(KEY, withVersion(FORMAT, { ...readStored(store), ...change }));
}
