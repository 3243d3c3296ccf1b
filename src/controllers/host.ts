import type { Suits, Variant } from '../engine/types.js';
import type { Theme } from '../game/settings.js';
import type { Host } from '../view/connected.js';

export const CONTROLS = [
  'suits',
  'new',
  'restart',
  'undo',
  'hint',
  'solver',
  'stats',
  'settings',
  'share',
  'help',
  'score',
  'moves',
  'time',
] as const;
export type Control = (typeof CONTROLS)[number];

export const SCORINGS = ['standard', 'none'] as const;
export type Scoring = (typeof SCORINGS)[number];

/** The root element as its controllers see it: the host page's choices, already checked. */
export interface GameHost extends Host {
  readonly suits: Suits;
  readonly seed: string | number | null;
  readonly variant: Variant;
  readonly winnable: boolean;
  readonly scoring: Scoring;
  readonly controls: string;
  readonly theme: Theme;
  readonly sound: boolean;
  readonly storage: string;
  readonly leaderboard: string | null;
  readonly player: string | null;
}
