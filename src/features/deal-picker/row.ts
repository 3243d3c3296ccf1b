import type { Commands } from '../../core/chrome/commands/command.js';
import type { PublicNames } from '../../core/chrome/commands/commands.js';

export const commands = {
  deals: {
    control: 'new',
    button: { label: 'deals', group: 'deals', order: -1, icon: 'M4 6h16v14H4zM4 11h16M8 3v4m8-4v4' },
  },
} as const satisfies Commands;

declare module '../../core/chrome/commands/commands.js' {
  interface CommandNames {
    dealPicker: PublicNames<typeof commands>;
  }
}
