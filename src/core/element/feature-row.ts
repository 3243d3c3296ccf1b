import type { Commands } from '../chrome/commands/command.js';
import { addEnglish, type Strings } from '../i18n/strings.js';
import { text as coreText } from '../i18n/text.js';
import { addSettings, type Setting } from '../storage/profile/settings.js';
import type { Core } from './core.js';

/** What a feature's `row.ts` exports, which is all that the lazy build's first file knows of it. */
export interface FeatureRow {
  /** The English that shows before the rest of it has come. */
  text?: Partial<Strings>;
  commands?: Commands;
  settings?: Record<string, Setting>;
  /** It is fetched soon after the first touch, and does not wait for a lull. */
  isUrgent?: boolean;
  /** It is fetched as soon as this holds, which is asked at each render. */
  isNeeded?(core: Core): boolean;
  /** Sets up whatever can't wait for a file. */
  attach?(core: Core): void;
}

/** Makes the game's text and the rows' settings known. They are the same for every game on the page. */
export function registerRows(rows: Record<string, FeatureRow>): void {
  addEnglish(coreText);
  for (const { text, settings } of Object.values(rows)) {
    addEnglish(text);
    addSettings(settings);
  }
}
