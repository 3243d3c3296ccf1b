import type { Core } from '../../core/element/core.js';
import { html } from 'lit';
import type { Deal } from '../../core/deals/deal.js';
import type { GameList } from './game-list.js';
import { allows } from '../../core/chrome/commands/controls.js';
import type { SavedGame } from '../../core/storage/saves/saved-games.js';
import type { Dialog } from '../../core/chrome/dialog/dialog-controller.js';
import './deal-picker.js';
import { currentLevel, pickLevel, type Level } from './level.js';

/** A game of this size, in CSS pixels, has room for the dialog's two halves and an open calendar. */
const ROOMY = { width: 620, height: 560 };

export function dealsDialog(core: Core, gameList: GameList): Dialog {
  const { host, pageDeals, loader, profile, dialogs, dealRequests } = core;
  const isRoomy = host.clientWidth >= ROOMY.width && host.clientHeight >= ROOMY.height;

  function resume(game: SavedGame): void {
    dialogs.close();
    gameList.resume(game);
  }

  /** Dealing the live game again closes the dialog. Opened again before it is drawn, it stays as it was. */
  function giveUp(game: SavedGame): void {
    gameList.giveUp(game);
    dialogs.open(dialog);
  }

  const dialog: Dialog = {
    title: 'deals',
    onOpen() {
      core.storage.profile.results.sync();
      gameList.lookAgain();
    },
    render: () => html`
      <spider-solitaire-deal-picker
        .page=${host}
        .pageDeals=${pageDeals}
        .defaults=${loader.rules}
        .level=${currentLevel(core)}
        .isWinnable=${profile.settings.winnable}
        .isRoomy=${isRoomy}
        .offersSuits=${allows(host.controls, 'suits')}
        .results=${profile.results}
        .underWay=${gameList.games}
        @deal-pick=${({ detail }: CustomEvent<Deal>) => dealRequests.choose(detail)}
        @level-pick=${({ detail }: CustomEvent<Level>) => pickLevel(core, detail)}
        @game-resume=${({ detail }: CustomEvent<SavedGame>) => resume(detail)}
        @game-give-up=${({ detail }: CustomEvent<SavedGame>) => giveUp(detail)}
      ></spider-solitaire-deal-picker>
    `,
  };
  return dialog;
}
