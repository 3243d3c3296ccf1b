import type { Commands } from '../../core/chrome/commands/command.js';
import type { PublicNames } from '../../core/chrome/commands/commands.js';

export const text = { settings: 'Settings' };

export const commands = {
  settings: {
    control: 'settings',
    button: {
      label: 'settings',
      group: 'tools',
      order: 1,
      icon: 'M4 8h3m0 0a2.5 2.5 0 1 0 0-.01M12 8h8M4 16h8m0 0a2.5 2.5 0 1 0 0-.01M17 16h3',
    },
  },
} as const satisfies Commands;

declare module '../../core/i18n/strings.js' {
  interface Texts {
    settingsRow: keyof typeof text;
  }
}

declare module '../../core/chrome/commands/commands.js' {
  interface CommandNames {
    settings: PublicNames<typeof commands>;
  }
}
