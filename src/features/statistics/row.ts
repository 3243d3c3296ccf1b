import type { Commands } from '../../core/chrome/commands/command.js';
import type { PublicNames } from '../../core/chrome/commands/commands.js';

export const text = { stats: 'Statistics' };

export const commands = {
  stats: {
    control: 'stats',
    button: { label: 'stats', group: 'tools', order: -1, icon: 'M6 20v-7m6 7V4m6 16V9' },
  },
} as const satisfies Commands;

declare module '../../core/i18n/strings.js' {
  interface Texts {
    statisticsRow: keyof typeof text;
  }
}

declare module '../../core/chrome/commands/commands.js' {
  interface CommandNames {
    statistics: PublicNames<typeof commands>;
  }
}
