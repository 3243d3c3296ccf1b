import { DIFFICULTIES } from '../../src/core/deals/difficulty.js';
import { VARIANTS } from '../../src/engine/variants.js';
import { CONTROLS } from '../../src/core/chrome/commands/controls.js';
import { THEMES } from '../../src/core/storage/profile/settings.js';
import { LANGUAGES } from '../parts/page.js';

/** What the visitor has set. An empty or missing value is the default, and stays out of the code. */
export interface Setup {
  attributes: Record<string, string | boolean | undefined>;
  styles: Record<string, string | undefined>;
}

export interface TextField {
  placeholder: string;
  maxLength?: number;
}

export interface StyleField {
  /** The CSS property that takes the same values. */
  like: string;
  example: string;
  /** The part that the property is set on, where that is not the whole game. */
  part?: string;
}

/** The first value of each is the default. */
export const CHOICES: Record<string, readonly string[]> = {
  suits: ['1', '2', '4'],
  variant: VARIANTS,
  difficulty: ['none', ...DIFFICULTIES, 'weekly'],
  theme: THEMES,
  scoring: ['standard', 'none'],
  lang: ['en', ...Object.keys(LANGUAGES)],
};

export const TEXTS: Record<string, TextField> = {
  seed: { placeholder: 'a number, a word, or daily', maxLength: 1000 },
  timezone: { placeholder: 'such as Europe/London' },
  deck: { placeholder: 'such as examples/coffee/{card}.svg' },
  storage: { placeholder: 'a name, or none' },
  player: { placeholder: 'asked for after a win', maxLength: 24 },
  leaderboard: { placeholder: 'a URL; local if empty' },
};

export const SWITCHES = ['winnable', 'sound', 'paused'];

export { CONTROLS };

export const ATTRIBUTE_NAMES = [...Object.keys(CHOICES), ...Object.keys(TEXTS), ...SWITCHES, 'controls'];

export const COLOURS: Record<string, StyleField> = {
  '--spider-table': { like: 'background', example: '#13563a' },
  '--spider-card-back': { like: 'background', example: '#9c2b35' },
  '--spider-card-web': { like: 'color', example: '#f3dfae' },
  '--spider-card-face': { like: 'color', example: '#fffcf3' },
  '--spider-text': { like: 'color', example: '#f6f3e8' },
  '--spider-accent': { like: 'color', example: '#f0c45c' },
  '--spider-spades': { like: 'color', example: '#1d2128' },
  '--spider-hearts': { like: 'color', example: '#ab1a28' },
  '--spider-diamonds': { like: 'color', example: '#ab1a28' },
  '--spider-clubs': { like: 'color', example: '#1d2128' },
};

export const SHAPES: Record<string, StyleField> = {
  '--spider-card-radius': { like: 'border-radius', example: '4px' },
  '--spider-card-art': { like: 'background', example: 'url(king.png) center / contain no-repeat', part: 'rank-k' },
  '--spider-gap': { like: 'column-gap', example: '12px' },
  '--spider-font': { like: 'font-family', example: 'Georgia, serif' },
  '--spider-duration': { like: 'transition-duration', example: '400ms' },
  'max-width': { like: 'max-width', example: '375px' },
  height: { like: 'height', example: '480px' },
};

export const STYLES = { ...COLOURS, ...SHAPES };

const palette = (table: string, back: string, web: string, text: string, accent: string): Setup['styles'] => ({
  '--spider-table': table,
  '--spider-card-back': back,
  '--spider-card-web': web,
  '--spider-text': text,
  '--spider-accent': accent,
});

export const PALETTES: Record<string, Setup['styles']> = {
  Ocean: palette('#123f5e', '#c4573b', '#ffe3c9', '#eef6fb', '#7fdbda'),
  Plum: palette('#3d2144', '#1f6f6b', '#c9f0e4', '#f8eefa', '#f5b971'),
  Sand: palette('#e9dcc3', '#7a3e2b', '#f0d9b5', '#33271a', '#b5532a'),
};

export const START: Setup = {
  attributes: { suits: '2', seed: 'daily' },
  styles: { height: '520px' },
};
