import type { Commands } from '../../core/chrome/commands/command.js';
import type { Core } from '../../core/element/core.js';
import type {} from '../../shared/win-api.js';

export const text = { showResult: 'Show result' };

export const commands = {
  result: {
    button: { label: 'showResult', group: 'deals', order: 1, icon: 'M6 21V4h12l-3 4 3 4H6' },
    offer: { on: 'won', label: 'showResult' },
    isAboutLiveGame: true,
    isPrivate: true,
    isShown: ({ session }) => session.game?.won ?? false,
  },
} as const satisfies Commands;

/** Has each win celebrated once, from the table as all other listeners left it. */
export function attach({ session, downloads }: Core): void {
  session.onTableChange(({ kind }, game) => {
    if (game.won && kind === 'play') downloads.whenThere('win', (win) => win.celebrate());
  }, 'last');
}

declare module '../../core/i18n/strings.js' {
  interface Texts {
    winRow: keyof typeof text;
  }
}
