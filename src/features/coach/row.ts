import type { PublicNames } from '../../core/chrome/commands/commands.js';
import { canUndo, isUnfinished, type Commands } from '../../core/chrome/commands/command.js';
import { allows } from '../../core/chrome/commands/controls.js';
import type { Core } from '../../core/element/core.js';
import { HINT_CHORDS } from '../../core/page/chords.js';
import { HINT_ICON } from '../../core/ui/icons.js';
import { wasWinShown } from './shown-wins.js';

export const text = {
  hint: 'Hint',
  coach: 'Coach',
  rewind: 'Take me back',
};

export const commands = {
  hint: {
    control: 'hint',
    button: { label: 'hint', group: 'end', icon: HINT_ICON },
    chords: HINT_CHORDS,
    isEnabled: isUnfinished,
  },
  coach: {
    button: { label: 'coach', group: 'end', icon: 'M4 4v16h16M8 15l4-5 3 3 5-7' },
    isPrivate: true,
    standsFor: ['review', 'solver'],
  },
  solver: { control: 'solver', isEnabled: isUnfinished },
  rewind: {
    control: 'solver',
    offer: { on: 'stuck', label: 'rewind' },
    isPrivate: true,
    isEnabled: (parts) => canUndo(parts) && allows(parts.host.controls, 'undo'),
  },
  review: {
    control: 'review',
    isEnabled: ({ session }) => (session.game?.moves ?? 0) > 0,
  },
  /** Its subject is the record of a past game. */
  reviewPast: { control: 'review', isPrivate: true, countsAs: 'review' },
} as const satisfies Commands;

export const settings = { nudgedGame: { accepts: (id: unknown) => typeof id === 'string' } };

export const isUrgent = true;

/** Only a game with an empty stock can be at a dead end. */
export const isNeeded = ({ session: { game } }: Core): boolean => !!game?.underWay && !game.position.stock.length;

/** Any attempt at a deal whose win has been shown is assisted. */
export function attach({ session, storage }: Core): void {
  session.onArrival((game) => {
    game.assisted ||= !game.won && wasWinShown(storage.profile.store, game.origin);
  });
}

declare module '../../core/i18n/strings.js' {
  interface Texts {
    coachRow: keyof typeof text;
  }
}

declare module '../../core/storage/profile/settings.js' {
  interface Settings {
    /** The id of the last game in which the player was told that there is a way on. */
    nudgedGame?: string;
  }
}

declare module '../../core/chrome/commands/commands.js' {
  interface CommandNames {
    coach: PublicNames<typeof commands>;
  }
}
