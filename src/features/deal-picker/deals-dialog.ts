import { html } from 'lit';
import type { Deal } from '../../core/deals/deal.js';
import type { DealAttributes } from '../../core/deals/page-deals.js';
import type { GameLoader } from '../../core/game/game-loader.js';
import type { GameList } from './game-list.js';
import { allows } from '../../core/chrome/commands/controls.js';
import type { ProfileController } from '../../core/storage/profile/profile-controller.js';
import type { SavedGame } from '../../core/storage/saves/saved-games.js';
import type { Dialog, DialogController } from '../../core/chrome/dialog/dialog-controller.js';
import './deal-picker.js';
import { gamesUnderWayStyles, renderGamesUnderWay } from './games-under-way.js';
import { giveUpDialog } from '../../core/chrome/dialog/give-up-dialog.js';

export interface DealsDialogOptions {
  attributes: DealAttributes & { readonly controls: string };
  loader: Pick<GameLoader, 'defaults'>;
  gameList: GameList;
  profile: Pick<ProfileController, 'results' | 'syncResults'>;
  dialogs: Pick<DialogController, 'open' | 'close'>;
  choose(deal: Deal): void;
}

export function dealsDialog(options: DealsDialogOptions): Dialog {
  const { attributes, loader, gameList, profile, dialogs, choose } = options;
  const games = gameList.underWay;
  const comeBack = (): void => dialogs.open(dealsDialog(options));

  function resume(game: SavedGame): void {
    dialogs.close();
    gameList.resume(game);
  }

  function askToGiveUp(game: SavedGame): void {
    const giveUp = (): void => {
      gameList.giveUp(game);
      comeBack();
    };
    dialogs.open(giveUpDialog({ keepPlaying: comeBack, giveUp, label: 'confirmGiveUp' }));
  }

  return {
    title: 'deals',
    styles: gamesUnderWayStyles,
    onOpen: () => profile.syncResults(),
    render: (t) => html`
      ${renderGamesUnderWay(t, { games, resume, giveUp: askToGiveUp })}
      <spider-solitaire-deal-picker
        .page=${attributes}
        .defaults=${loader.defaults}
        .offersSuits=${allows(attributes.controls, 'suits')}
        .results=${profile.results}
        .underWay=${games}
        @deal-pick=${({ detail }: CustomEvent<Deal>) => choose(detail)}
      ></spider-solitaire-deal-picker>
    `,
  };
}
