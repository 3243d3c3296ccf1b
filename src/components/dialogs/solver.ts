import { html, nothing, type TemplateResult } from 'lit';
import type { SolverRequests } from '../../assist/solver-requests.js';
import { hasHiddenCards } from '../../engine/cards.js';
import type { Session } from '../../game/session.js';
import { button } from '../buttons.js';
import type { Dialog, DialogController } from '../dialog/dialog-controller.js';

type Request = 'ask' | 'rewind' | 'show' | 'finish';

export interface SolverDialogOptions {
  session: Pick<Session, 'game'>;
  dialogs: Pick<DialogController, 'close'>;
  solver: Pick<SolverRequests, Request>;
  offersWayBack(): boolean;
}

/** Warns that an answer makes the game assisted, and offers what the solver can do. */
export const solverDialog = ({ session, dialogs, solver, offersWayBack }: SolverDialogOptions): Dialog => ({
  title: 'solver',
  render(t) {
    const requestButton = (request: Request, primary = false): TemplateResult => {
      const press = (): void => {
        dialogs.close();
        void solver[request]();
      };
      return button(t(request), press, { primary });
    };
    const canFinish = session.game && !hasHiddenCards(session.game.position);
    return html`
      ${canFinish ? [html`<p .textContent=${t('allVisible')}></p>`, requestButton('finish', true)] : nothing}
      <p .textContent=${t('solverNote')}></p>
      <div class="stack">
        ${requestButton('ask')} ${offersWayBack() ? requestButton('rewind') : nothing} ${requestButton('show')}
      </div>
    `;
  },
});
