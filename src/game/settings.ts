import { demand } from '../engine/checks.js';
import { isName } from './leaderboard.js';
import type { Store, Stored } from './store.js';

export const THEMES = ['felt', 'light', 'dark', 'auto'] as const;
export type Theme = (typeof THEMES)[number];

const SWITCH = [false, true] as const;

/** The values of each setting, in the order that they are offered. */
export const SETTING_CHOICES = {
  theme: THEMES,
  speed: ['normal', 'fast', 'slow', 'off'],
  tap: ['move', 'choose'],
  stockSide: ['left', 'right'],
  sound: SWITCH,
  fourColours: SWITCH,
  dimming: [true, false],
  winnable: SWITCH,
} as const;

export type SettingName = keyof typeof SETTING_CHOICES;

export type Settings = { [Name in SettingName]: (typeof SETTING_CHOICES)[Name][number] } & {
  /** The name last given for the leaderboard. */
  name: string;
};

export const SETTING_NAMES = Object.keys(SETTING_CHOICES) as SettingName[];

export const DEFAULT_SETTINGS: Settings = {
  theme: 'felt',
  speed: 'normal',
  tap: 'move',
  stockSide: 'right',
  sound: false,
  fourColours: false,
  dimming: true,
  winnable: false,
  name: '',
};

const KEY = 'settings';

function parseSettings(data: Stored): Partial<Settings> {
  for (const name of SETTING_NAMES) {
    demand(!(name in data) || (SETTING_CHOICES[name] as readonly unknown[]).includes(data[name]), name);
  }
  demand(!('name' in data) || (typeof data.name === 'string' && isName(data.name)), 'name');
  return data;
}

/** Only what the player has picked is stored, so the host's attributes stand for the rest. */
export const readSettings = (store: Store): Partial<Settings> => store.read(KEY, parseSettings) ?? {};

export function writeSettings(store: Store, change: Partial<Settings>): void {
  store.write(KEY, { ...readSettings(store), ...change });
}
