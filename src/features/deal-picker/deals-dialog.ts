import type { Core } from '../../core/element/core.js';
import { html } from 'lit';
import type { Deal } from '../../core/deals/deal.js';
import { GameList } from './game-list.js';
import { allows } from '../../core/chrome/commands/controls.js';
import type { SavedGame } from '../../core/storage/saves/saved-games.js';
import type { Dialog } from '../../core/chrome/dialog/dialog-controller.js';
import './deal-picker.js';
import { gamesUnderWayStyles, renderGamesUnderWay } from './games-under-way.js';
import { giveUpDialog } from '../../core/chrome/dialog/give-up-dialog.js';

export function dealsDialog(core: Core): Dialog {
  const { host, pageDeals, loader, profile, dialogs, dealRequests } = core;
  const gameList = new GameList(core);
  const games = gameList.underWay;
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
    dialogs.open(giveUpDialog({ keepPlaying: comeBack, giveUp, label: ['confirmGiveUp'] }));
  }

  return {
    title: 'deals',
    styles: [gamesUnderWayStyles],
    onOpen: () => profile.syncResults(),
    render: (t) => html`
      ${renderGamesUnderWay(t, { games, resume, giveUp: askToGiveUp })}
      <spider-solitaire-deal-picker
        .page=${host}
        .pageDeals=${pageDeals}
        .defaults=${loader.defaults}
        .offersSuits=${allows(host.controls, 'suits')}
        .results=${profile.results}
        .underWay=${games}
        @deal-pick=${({ detail }: CustomEvent<Deal>) => dealRequests.choose(detail)}
      ></spider-solitaire-deal-picker>
    `,
  };
}
