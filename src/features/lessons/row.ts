import type { Commands } from '../../core/chrome/commands/command.js';
import type { PublicNames } from '../../core/chrome/commands/commands.js';
import type { Setting } from '../../core/storage/profile/settings.js';

/** It has no button of its own: the first tip and Help offer it. */
export const commands = { learn: { control: 'help' } } as const satisfies Commands;

export const settings: Record<string, Setting> = { lessonsSolved: { accepts: Array.isArray } };

declare module '../../core/chrome/commands/commands.js' {
  interface CommandNames {
    lessons: PublicNames<typeof commands>;
  }
}

declare module '../../core/storage/profile/settings.js' {
  interface Settings {
    /** The names of the lessons that the player has solved. */
    lessonsSolved?: unknown[];
  }
}
