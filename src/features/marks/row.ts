import { isUnfinished, type Commands } from '../../core/chrome/commands/command.js';

export const text = { marks: 'Marks' };

export const commands = {
  marks: {
    control: 'undo',
    button: { label: 'marks', group: 'deals', icon: 'M7 4h10v16l-5-4-5 4z' },
    isPrivate: true,
    chords: ['m'],
    isEnabled: (parts) => isUnfinished(parts) && !parts.table.borrower,
  },
} as const satisfies Commands;

declare module '../../core/i18n/strings.js' {
  interface Texts {
    marksRow: keyof typeof text;
  }
}
