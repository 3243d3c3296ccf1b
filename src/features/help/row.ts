import type { Commands } from '../../core/chrome/commands/command.js';
import type { PublicNames } from '../../core/chrome/commands/commands.js';

export const text = { help: 'Help' };

export const commands = {
  help: {
    control: 'help',
    button: {
      label: 'help',
      group: 'tools',
      order: 2,
      icon: 'M12 3a9 9 0 1 0 .01 0M9.5 9.5c0-3.5 5-3.5 5 0 0 2-2.5 1.5-2.5 4m0 3.3v.1',
    },
    chords: ['?'],
  },
} as const satisfies Commands;

declare module '../../core/i18n/strings.js' {
  interface Texts {
    helpRow: keyof typeof text;
  }
}

declare module '../../core/chrome/commands/commands.js' {
  interface CommandNames {
    help: PublicNames<typeof commands>;
  }
}
