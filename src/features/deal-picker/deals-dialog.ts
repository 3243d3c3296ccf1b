import type { Core } from '../../core/element/core.js';
import { html } from 'lit';
import type { Deal } from '../../core/deals/deal.js';
import { GameList } from './game-list.js';
import { giveUpDialog } from '../../core/chrome/commands/give-up-dialog.js';
import { allows } from '../../core/chrome/commands/controls.js';
import type { SavedGame } from '../../core/storage/saves/saved-games.js';
import type { Dialog } from '../../core/chrome/dialog/dialog-controller.js';
import './deal-picker.js';
import { currentLevel, pickLevel, type Level } from './level.js';

/** A game of this size, in CSS pixels, has room for the dialog's two halves and an open calendar. */
const ROOMY = { width: 620, height: 560 };

export function dealsDialog(core: Core): Dialog {
  const { host, pageDeals, loader, profile, dialogs, dealRequests } = core;
  const gameList = new GameList(core);
  const games = gameList.underWay;
  const isRoomy = host.clientWidth >= ROOMY.width && host.clientHeight >= ROOMY.height;
  const comeBack = (): void => dialogs.open(dealsDialog(core));

  function resume(game: SavedGame): void {
    dialogs.close();
    gameList.resume(game);
  }

  function askToGiveUp(game: SavedGame): void {
    const giveUp = (): void => {
      gameList.giveUp(game);
      comeBack();
    };
    dialogs.open(giveUpDialog({ label: ['confirmGiveUp'], giveUp, keepPlaying: comeBack }));
  }

  return {
    title: 'deals',
    onOpen: () => profile.syncResults(),
    render: () => html`
      <spider-solitaire-deal-picker
        .page=${host}
        .pageDeals=${pageDeals}
        .defaults=${loader.rules}
        .level=${currentLevel(core)}
        .isRoomy=${isRoomy}
        .offersSuits=${allows(host.controls, 'suits')}
        .results=${profile.results}
        .underWay=${games}
        @deal-pick=${({ detail }: CustomEvent<Deal>) => dealRequests.choose(detail)}
        @level-pick=${({ detail }: CustomEvent<Level>) => pickLevel(core, detail)}
        @game-resume=${({ detail }: CustomEvent<SavedGame>) => resume(detail)}
        @game-give-up=${({ detail }: CustomEvent<SavedGame>) => askToGiveUp(detail)}
      ></spider-solitaire-deal-picker>
    `,
  };
}
