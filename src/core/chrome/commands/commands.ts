import { DEAL_CHORDS, UNDO_CHORDS } from '../../page/chords.js';
import { RESTART_ICON, UNDO_ICON } from '../../ui/icons.js';
import { canUndo, isUnfinished, type Commands } from './command.js';

/** The core's own commands. A command's name, type, button, keys and event all follow from its row. */
export const COMMANDS = {
  new: {
    control: 'new',
    button: { label: 'newGame', group: 'start', icon: 'M12 5v14M5 12h14' },
    run: ({ dealRequests }) => dealRequests.newGame(),
  },
  restart: {
    control: 'restart',
    button: { label: 'restart', group: 'deals', icon: RESTART_ICON },
    isAboutLiveGame: true,
    run: ({ dealRequests }) => dealRequests.restart(),
  },
  undo: {
    control: 'undo',
    button: { label: 'undo', group: 'end', icon: UNDO_ICON },
    offer: { on: 'stuck', label: 'undo' },
    isAboutLiveGame: true,
    chords: UNDO_CHORDS,
    isEnabled: canUndo,
    run: ({ session }) => session.undo(session.game?.undoLength),
  },
  redo: {
    control: 'undo',
    button: { label: 'redo', group: 'end', spare: true, icon: 'M15 5l5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h3' },
    isAboutLiveGame: true,
    chords: ['ctrl+y', 'ctrl+shift+y', 'ctrl+shift+z', 'meta+shift+z'],
    isEnabled: ({ session }) => session.game?.nextRedo !== undefined,
    run: ({ session }) => session.redo(session.game?.redoLength),
  },
  undoDeal: {
    control: 'undo',
    button: { label: 'undoDeal', group: 'deals', icon: 'M5 5v14M19 6l-6 6 6 6M13 6l-5 6 5 6' },
    isAboutLiveGame: true,
    isPrivate: true,
    countsAs: 'undo',
    isEnabled: canUndo,
    run: ({ session }) => session.undoToLastDeal(),
  },
  pause: {
    control: 'pause',
    button: { label: 'pause', group: 'clock', icon: 'M9 5v14M15 5v14' },
    isEnabled: (parts) => isUnfinished(parts) && !parts.session.pausedByHost,
    isPressed: ({ session }) => session.paused,
    run({ dialogs, session }) {
      dialogs.close();
      session.rest('playerPause', !session.paused);
    },
  },
  deal: {
    isPrivate: true,
    chords: DEAL_CHORDS,
    ignoresRepeat: true,
    run: ({ session }) => session.play('deal'),
  },
} as const satisfies Commands;

/** The public names among some rows. */
export type PublicNames<Rows> = { [Id in keyof Rows]: Rows[Id] extends { isPrivate: true } ? never : Id }[keyof Rows];

/** The public names of each part's commands. A feature's `row.ts` adds its own line. */
export interface CommandNames {
  core: PublicNames<typeof COMMANDS>;
}

/** The commands that a page can ask for, and hears of. */
export type CommandName = CommandNames[keyof CommandNames];
