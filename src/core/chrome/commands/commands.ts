import { HINT_CHORDS, UNDO_CHORDS } from '../../page/chords.js';
import { HINT_ICON, RESTART_ICON, SHARE_ICON, UNDO_ICON } from '../../ui/icons.js';
import { runBy, type Command, type CommandParts } from './command.js';

const isUnfinished = ({ session }: CommandParts): boolean => session.game !== undefined && !session.game.won;
const canUndo = ({ session }: CommandParts): boolean => session.game?.canUndo ?? false;

/** Each command has one row here. Its name, type, button, keys, word in `controls` and event all follow from it. */
export const COMMANDS = {
  new: {
    control: 'new',
    button: { label: 'newGame', group: 'start', icon: 'M12 5v14M5 12h14' },
    run: ({ dealRequests }) => dealRequests.newGame(),
  },
  deals: {
    control: 'new',
    button: { label: 'deals', group: 'deals', icon: 'M4 6h16v14H4zM4 11h16M8 3v4m8-4v4' },
    ...runBy('dealPicker', (picker) => picker.open()),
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
  marks: {
    control: 'undo',
    button: { label: 'marks', group: 'deals', icon: 'M7 4h10v16l-5-4-5 4z' },
    isPrivate: true,
    chords: ['m'],
    isEnabled: (parts) => isUnfinished(parts) && !parts.features.get('coach')?.isReviewing,
    ...runBy('marks', (marks) => marks.open()),
  },
  result: {
    button: { label: 'showResult', group: 'deals', icon: 'M6 21V4h12l-3 4 3 4H6' },
    isAboutLiveGame: true,
    isPrivate: true,
    isShown: ({ session }) => session.game?.won ?? false,
    ...runBy('win', (win) => win.showResult()),
  },
  hint: {
    control: 'hint',
    button: { label: 'hint', group: 'end', icon: HINT_ICON },
    chords: HINT_CHORDS,
    feature: 'coach',
    isEnabled: isUnfinished,
    run({ dialogs, features }) {
      dialogs.close();
      features.use('coach', (coach) => coach.showHint());
    },
  },
  coach: {
    button: { label: 'coach', group: 'end', icon: 'M4 4v16h16M8 15l4-5 3 3 5-7' },
    isPrivate: true,
    standsFor: ['review', 'solver'],
  },
  solver: {
    control: 'solver',
    isEnabled: isUnfinished,
    ...runBy('coach', (coach) => coach.openSolver()),
  },
  review: {
    control: 'review',
    isEnabled: ({ session }) => (session.game?.moves ?? 0) > 0,
    ...runBy('coach', (coach) => coach.openReview()),
  },
  pause: {
    control: 'pause',
    button: { label: 'pause', group: 'clock', icon: 'M9 5v14M15 5v14' },
    isEnabled: (parts) => isUnfinished(parts) && !parts.session.pausedByHost,
    run({ dialogs, session }) {
      dialogs.close();
      session.rest('playerPause', !session.paused);
    },
  },
  stats: {
    control: 'stats',
    button: { label: 'stats', group: 'tools', icon: 'M6 20v-7m6 7V4m6 16V9' },
    ...runBy('statistics', (statistics) => statistics.open()),
  },
  settings: {
    control: 'settings',
    button: {
      label: 'settings',
      group: 'tools',
      order: 1,
      icon: 'M4 8h3m0 0a2.5 2.5 0 1 0 0-.01M12 8h8M4 16h8m0 0a2.5 2.5 0 1 0 0-.01M17 16h3',
    },
    ...runBy('settings', (settings) => settings.open()),
  },
  share: {
    control: 'share',
    button: { label: 'share', group: 'tools', icon: SHARE_ICON },
    isAboutLiveGame: true,
    ...runBy('share', (sharing) => sharing.share()),
  },
  help: {
    control: 'help',
    button: {
      label: 'help',
      group: 'tools',
      order: 2,
      icon: 'M12 3a9 9 0 1 0 .01 0M9.5 9.5c0-3.5 5-3.5 5 0 0 2-2.5 1.5-2.5 4m0 3.3v.1',
    },
    chords: ['?'],
    ...runBy('help', (help) => help.open()),
  },
  deal: {
    isPrivate: true,
    chords: ['space', 'd'],
    ignoresRepeat: true,
    isEnabled: ({ features }) => !features.get('coach')?.isReviewing,
    run: ({ session }) => session.play('deal'),
  },
} as const satisfies Record<string, Command>;

type Rows = typeof COMMANDS;

export type CommandId = keyof Rows;

/** The commands that a page can ask for, and hears of. */
export type CommandName = { [Id in CommandId]: Rows[Id] extends { isPrivate: true } ? never : Id }[CommandId];

export type CommandControl = Extract<Rows[CommandId], { control: string }>['control'];
