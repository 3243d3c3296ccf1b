import type { Deal } from '../../deals/deal.js';
import type { GameRecord } from '../../../engine/types.js';
import type { MessageController } from '../message/message-controller.js';
import type { GameList } from '../../../features/deal-picker/game-list.js';
import type { GameLoader } from '../../game/game-loader.js';
import type { Session } from '../../game/session.js';
import type { LanguageController } from '../../i18n/language-controller.js';
import type { TopTen } from '../../../features/leaderboard/top-ten.js';
import type { WinSender } from '../../../features/leaderboard/win-sender.js';
import { windowOf } from '../../page/connection.js';
import type { ProfileController } from '../../storage/profile/profile-controller.js';
import type { DialogController } from '../dialog/dialog-controller.js';
import { dealsDialog } from '../../../features/deal-picker/deals-dialog.js';
import { helpDialog } from '../../../features/help/help-dialog.js';
import { settingsDialog } from '../../../features/settings/settings-dialog.js';
import { statsDialog } from '../../../features/statistics/stats-dialog.js';
import type { SolitaireAttributes } from '../../element/attributes.js';
import type { Coach } from '../../../features/coach/coach.js';
import type { WinPresenter } from '../../../features/win/win-presenter.js';
import type { Commands } from './command.js';
import type { DealRequests } from './deal-requests.js';
import { mayRun } from './player-commands.js';
import { share } from '../../../features/share/share.js';

/** What the commands act on. Each row hands on only the few that it needs. */
export interface CommandOptions {
  attributes: SolitaireAttributes;
  session: Session;
  loader: GameLoader;
  gameList: GameList;
  deals: DealRequests;
  wins: WinPresenter;
  dialogs: DialogController;
  messages: MessageController;
  language: LanguageController;
  profile: ProfileController;
  coach: Coach;
  topTen: TopTen;
  winSender: WinSender;
  isScored(): boolean;
}

/** Each command has one row here, from which its button and its keys follow. Buttons stand in this order. */
export function createCommands(options: CommandOptions): Commands {
  const { attributes, session, loader, gameList, deals, wins, dialogs, messages, language } = options;
  const { profile, coach, isScored } = options;
  const isUnfinished = (): boolean => session.game !== undefined && !session.game.won;

  return {
    new: {
      control: 'new',
      button: { label: 'newGame', group: 'start', icon: 'M12 5v14M5 12h14' },
      run: () => deals.newGame(),
    },
    deals: {
      control: 'new',
      button: { label: 'deals', group: 'deals', icon: 'M4 6h16v14H4zM4 11h16M8 3v4m8-4v4' },
      run() {
        const choose = (deal: Deal): void => deals.choose(deal);
        dialogs.open(dealsDialog({ attributes, loader, gameList, profile, dialogs, choose }));
      },
    },
    restart: {
      control: 'restart',
      button: { label: 'restart', group: 'deals', icon: 'M19.5 13a7.5 7.5 0 1 1-2-6L20 9.5M20 5v4.5h-4.5' },
      run: () => deals.restart(),
    },
    undoDeal: {
      control: 'undo',
      button: { label: 'undoDeal', group: 'deals', icon: 'M5 5v14M19 6l-6 6 6 6M13 6l-5 6 5 6' },
      countsAs: 'undo',
      isEnabled: () => session.game?.canUndo ?? false,
      run: () => session.undoToLastDeal(),
    },
    result: {
      button: { label: 'showResult', group: 'deals', icon: 'M6 21V4h12l-3 4 3 4H6' },
      isShown: () => session.game?.won ?? false,
      run: () => wins.openDialog(),
    },
    review: {
      control: 'review',
      button: { label: 'review', group: 'deals', icon: 'M4 4v16h16M8 15l4-5 3 3 5-7' },
      isEnabled: () => (session.game?.moves ?? 0) > 0,
      run: () => coach.openReview(),
    },
    stats: {
      control: 'stats',
      button: { label: 'stats', group: 'tools', icon: 'M6 20v-7m6 7V4m6 16V9' },
      run() {
        const openReview = (record: GameRecord): void => {
          if (mayRun(session, 'review')) coach.openReview(record);
        };
        dialogs.open(statsDialog({ ...options, openReview }));
      },
    },
    share: {
      control: 'share',
      button: { label: 'share', group: 'tools', icon: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8' },
      async run() {
        const outcome = await share(language.t, session, windowOf(attributes));
        if (!outcome) return;
        if (dialogs.current) dialogs.setRemark(outcome);
        else messages.show({ text: outcome, offers: [] });
      },
    },
    settings: {
      control: 'settings',
      button: {
        label: 'settings',
        group: 'tools',
        icon: 'M4 8h3m0 0a2.5 2.5 0 1 0 0-.01M12 8h8M4 16h8m0 0a2.5 2.5 0 1 0 0-.01M17 16h3',
      },
      run: () => dialogs.open(settingsDialog({ profile })),
    },
    help: {
      control: 'help',
      button: {
        label: 'help',
        group: 'tools',
        icon: 'M12 3a9 9 0 1 0 .01 0M9.5 9.5c0-3.5 5-3.5 5 0 0 2-2.5 1.5-2.5 4m0 3.3v.1',
      },
      chords: ['?'],
      run: () => dialogs.open(helpDialog({ isScored })),
    },
    pause: {
      control: 'pause',
      button: { label: 'pause', group: 'clock', icon: 'M9 5v14M15 5v14' },
      isEnabled: () => isUnfinished() && !session.pausedByHost,
      run() {
        dialogs.close();
        session.rest('playerPause', !session.paused);
      },
    },
    undo: {
      control: 'undo',
      button: { label: 'undo', group: 'end', icon: 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3' },
      chords: ['u', 'ctrl+z', 'meta+z'],
      isEnabled: () => session.game?.canUndo ?? false,
      run: () => session.undo(),
    },
    redo: {
      control: 'undo',
      button: { label: 'redo', group: 'end', spare: true, icon: 'M15 5l5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h3' },
      chords: ['ctrl+y', 'ctrl+shift+y', 'ctrl+shift+z', 'meta+shift+z'],
      isEnabled: () => session.game?.nextRedo !== undefined,
      run: () => session.redo(),
    },
    hint: {
      control: 'hint',
      button: { label: 'hint', group: 'end', icon: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4' },
      chords: ['h'],
      isEnabled: isUnfinished,
      run() {
        dialogs.close();
        coach.hints.next();
      },
    },
    solver: {
      control: 'solver',
      button: {
        label: 'solver',
        group: 'end',
        icon: 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4.5c0 3 1 4.5 3.5 5M16 6h3.5c0 3-1 4.5-3.5 5M12 14v6m-4 0h8',
      },
      isEnabled: isUnfinished,
      run: () => coach.openSolver(),
    },
    deal: {
      chords: ['space', 'd'],
      ignoresRepeat: true,
      isEnabled: () => !coach.isReviewing,
      run: () => session.play('deal'),
    },
  };
}
