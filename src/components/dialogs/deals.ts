import { html } from 'lit';
import type { NewGameOptions } from '../../deals/new-game.js';
import type { GameLoader } from '../../game/game-loader.js';
import { allows } from '../../page/controls.js';
import type { ProfileController } from '../../storage/profile-controller.js';
import { daysWon } from '../../storage/stats.js';
import type { Dialog, DialogController } from '../dialog/dialog-controller.js';
import './calendar.js';
import './deal-picker.js';

export interface DealsDialogOptions {
  attributes: { readonly seed: string | number | null; readonly controls: string };
  loader: Pick<GameLoader, 'rules'>;
  profile: Pick<ProfileController, 'results' | 'syncResults'>;
  dialogs: Pick<DialogController, 'setRemark'>;
  newGame(options: NewGameOptions): void;
}

export const dealsDialog = ({ attributes, loader, profile, dialogs, newGame }: DealsDialogOptions): Dialog => ({
  title: 'deals',
  onOpen: () => profile.syncResults(),
  render: () =>
    html`<div class="halves">
      <spider-solitaire-deal-picker
        .rules=${loader.rules}
        .offersSuits=${allows(attributes.controls, 'suits')}
        .hostSeed=${attributes.seed}
        @deal-pick=${({ detail }: CustomEvent<NewGameOptions>) => newGame(detail)}
        @bad-seed=${() => dialogs.setRemark(['badSeed'])}
      ></spider-solitaire-deal-picker>
      <spider-solitaire-calendar .daysWon=${daysWon(profile.results)}></spider-solitaire-calendar>
    </div>`,
});
