import { demand } from '../engine/checks.js';
import { isPlayerName } from './player-name.js';
import type { Store, Stored } from './store.js';

export const THEMES = ['felt', 'light', 'dark', 'auto'] as const;
export type Theme = (typeof THEMES)[number];

const OFF_ON = [false, true] as const;

/** Each setting has one row, in the order of the dialog. Its `label`, and each choice that is text, is a key of the strings. */
export const SETTINGS = {
  theme: { label: 'theme', choices: THEMES, fallback: 'felt' },
  speed: { label: 'speed', choices: ['normal', 'fast', 'slow', 'off'], fallback: 'normal' },
  tap: { label: 'tap', choices: ['move', 'choose'], fallback: 'move' },
  stockSide: { label: 'stockSide', choices: ['left', 'right'], fallback: 'right' },
  sound: { label: 'sound', choices: OFF_ON, fallback: false },
  fourColours: { label: 'fourColours', choices: OFF_ON, fallback: false },
  dimming: { label: 'dimming', choices: OFF_ON, fallback: true },
  winnable: { label: 'winnableOnly', choices: OFF_ON, fallback: false },
} as const;

export type SettingName = keyof typeof SETTINGS;

export type Settings = { [Name in SettingName]: (typeof SETTINGS)[Name]['choices'][number] } & {
  /** The name last given for the leaderboard. */
  name: string;
};

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export const DEFAULT_SETTINGS = {
  ...Object.fromEntries(SETTING_NAMES.map((name) => [name, SETTINGS[name].fallback])),
  name: '',
} as Settings;

const KEY = 'settings';

function parseSettings(data: Stored): Partial<Settings> {
  for (const name of SETTING_NAMES) {
    const choices: readonly unknown[] = SETTINGS[name].choices;
    demand(!(name in data) || choices.includes(data[name]), name);
  }
  demand(!('name' in data) || (typeof data.name === 'string' && isPlayerName(data.name)), 'name');
  return data;
}

/** Only what the player has picked is stored, so the host's attributes stand for the rest. */
export const readSettings = (store: Store): Partial<Settings> => store.read(KEY, parseSettings) ?? {};

export function writeSettings(store: Store, change: Partial<Settings>): void {
  store.write(KEY, { ...readSettings(store), ...change });
}
