import { isObject } from '../../../engine/checks.js';
import { DIFFICULTIES, type Difficulty } from '../../deals/difficulty.js';
import { withVersion, type Format, type Stored } from '../format.js';
import { isPlayerName } from './player-name.js';
import type { Store } from '../store.js';

export const THEMES = ['felt', 'light', 'dark', 'auto'] as const;
export type Theme = (typeof THEMES)[number];

export const BACKS = ['web', 'lattice', 'waves', 'rays'] as const;
export type Back = (typeof BACKS)[number];

const OFF_ON = [false, true] as const;

/** Each setting has one row, in the order of the dialog. Its `label`, and each choice that is text, is a key of the strings. */
export const SETTINGS = {
  theme: { label: 'theme', choices: THEMES, fallback: 'felt' },
  back: { label: 'cardBack', choices: BACKS, fallback: 'web' },
  speed: { label: 'speed', choices: ['normal', 'fast', 'slow', 'off'], fallback: 'normal' },
  tap: { label: 'tap', choices: ['move', 'choose'], fallback: 'move' },
  stockSide: { label: 'stockSide', choices: ['left', 'right'], fallback: 'right' },
  shortcuts: { label: 'shortcuts', choices: OFF_ON, fallback: false },
  sound: { label: 'sound', choices: OFF_ON, fallback: false },
  fourColours: { label: 'fourColours', choices: OFF_ON, fallback: false },
  dimming: { label: 'dimming', choices: OFF_ON, fallback: true },
  hideTime: { label: 'hideTime', choices: OFF_ON, fallback: false },
  hideScore: { label: 'hideScore', choices: OFF_ON, fallback: false },
} as const;

export type SettingName = keyof typeof SETTINGS;

/** Each tip is stored as `true` once it has been seen. Its name is also a key of the strings. */
export const TIPS = ['goalTip', 'mixedTip', 'stockTip', 'routeTip'] as const;
export type Tip = (typeof TIPS)[number];

export type Settings = { [Name in SettingName]: (typeof SETTINGS)[Name]['choices'][number] } & {
  /** The name last given for the leaderboard. */
  name: string;
  /** Whether a random deal with no grade is proven winnable first. */
  winnable: boolean;
  /** The grade picked for random deals, or null for none, by the `difficulty` of the page on which it was picked. */
  grades?: Record<string, Difficulty | null>;
} & Partial<Record<Tip, true>>;

/** Each animation speed scales the page's `--spider-duration` by this much. */
export const SPEED_FACTORS: Record<Settings['speed'], number> = { slow: 1.8, normal: 1, fast: 0.55, off: 0 };

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export const DEFAULT_SETTINGS = {
  ...Object.fromEntries(SETTING_NAMES.map((name) => [name, SETTINGS[name].fallback])),
  name: '',
  winnable: false,
} as Settings;

const KEY = 'settings';
const FORMAT: Format<Stored> = { migrations: [], parse: (data) => data };

const isGrade = (value: unknown): boolean => [null, ...DIFFICULTIES].includes(value as Difficulty);

function isKnown(key: string, value: unknown): boolean {
  if (key === 'name') return typeof value === 'string' && isPlayerName(value);
  if (key === 'winnable') return typeof value === 'boolean';
  if (key === 'grades') return isObject(value) && Object.values(value).every(isGrade);
  if (TIPS.includes(key as Tip)) return value === true;
  return Object.hasOwn(SETTINGS, key) && SETTINGS[key as SettingName].choices.some((choice) => choice === value);
}

const readStored = (store: Store): Stored => store.read(KEY, FORMAT) ?? {};

/** Only what the player has picked is stored, so the host's attributes stand for the rest. */
export const readSettings = (store: Store): Partial<Settings> =>
  Object.fromEntries(Object.entries(readStored(store)).filter(([key, value]) => isKnown(key, value)));

/** A key or a value that this release does not know may be a later one's, so it stays as it is stored. */
export function writeSettings(store: Store, change: Partial<Settings>): void {
  store.write(KEY, withVersion(FORMAT, { ...readStored(store), ...change }));
}
