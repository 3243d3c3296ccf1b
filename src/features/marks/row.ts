import { isUnfinished, type Commands } from '../../core/chrome/commands/command.js';
import type { Core } from '../../core/element/core.js';
import { toggle } from '../../core/storage/profile/settings.js';
import { markedGames, noteIfMarked } from './marked-games.js';

export const text = { marks: 'Bookmarks', showMarks: 'Bookmarks, to come back to a position' };

export const settings = { marks: toggle('showMarks') };

export const commands = {
  marks: {
    control: 'undo',
    button: { label: 'marks', group: 'deals', icon: 'M7 4h10v16l-5-4-5 4z' },
    isPrivate: true,
    chords: ['m'],
    isEnabled: (parts) => isUnfinished(parts) && !parts.table.borrower,
    isShown: ({ profile, session: { game } }) => profile.settings.marks || (!!game && markedGames.has(game)),
  },
} as const satisfies Commands;

export function attach({ session, storage }: Core): void {
  session.onTableChange(({ kind }, game) => {
    if (kind === 'start') noteIfMarked(storage.profile.store, game);
  });
}

declare module '../../core/storage/profile/settings.js' {
  interface Settings {
    marks: boolean;
  }
}

declare module '../../core/i18n/strings.js' {
  interface Texts {
    marksRow: keyof typeof text;
  }
}
