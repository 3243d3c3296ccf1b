import type { Commands } from '../../core/chrome/commands/command.js';
import type { PublicNames } from '../../core/chrome/commands/commands.js';

export const text = { fullscreen: 'Full screen' };

/** The game's box matches this while it fills the screen or the window. */
export const FULL = ':fullscreen, :popover-open';

export const commands = {
  fullscreen: {
    control: 'fullscreen',
    button: { label: 'fullscreen', group: 'tools', order: 1, icon: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5' },
    isPressed: ({ drawn }) => !!drawn.box.value?.matches(FULL),
  },
} as const satisfies Commands;

/** A browser allows a full screen only for a moment after the press, which is no time to fetch a file. */
export const isUrgent = true;

declare module '../../core/i18n/strings.js' {
  interface Texts {
    fullscreen: keyof typeof text;
  }
}

declare module '../../core/chrome/commands/commands.js' {
  interface CommandNames {
    fullscreen: PublicNames<typeof commands>;
  }
}
