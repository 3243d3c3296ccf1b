import type { Commands } from '../../core/chrome/commands/command.js';
import type { PublicNames } from '../../core/chrome/commands/commands.js';
import { SHARE_ICON } from '../../core/ui/icons.js';

export const commands = {
  share: {
    control: 'share',
    button: { label: 'share', group: 'tools', icon: SHARE_ICON },
    isAboutLiveGame: true,
  },
} as const satisfies Commands;

declare module '../../core/chrome/commands/commands.js' {
  interface CommandNames {
    share: PublicNames<typeof commands>;
  }
}
