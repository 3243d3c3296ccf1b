import { html, nothing, type TemplateResult } from 'lit';
import type { FinishController } from './finish-controller.js';
import type { SolverRequests } from './solver-requests.js';
import { button } from '../../../core/ui/buttons.js';
import type { Dialog, DialogController } from '../../../core/chrome/dialog/dialog-controller.js';

type Request = 'ask' | 'rewind' | 'show';

const FINISH_NOTES = { searching: 'searching', found: 'allVisible', none: 'noFinish' } as const;

export interface SolverDialogOptions {
  dialogs: Pick<DialogController, 'close'>;
  solver: Pick<SolverRequests, Request>;
  finisher: Pick<FinishController, 'state' | 'look' | 'finish'>;
  offersWayBack(): boolean;
}

/** Warns that an answer makes the game assisted, and offers what the solver can do. */
export const solverDialog = ({ dialogs, solver, finisher, offersWayBack }: SolverDialogOptions): Dialog => ({
  title: 'solver',
  onOpen: () => void finisher.look(),
  render(t) {
    const closing = (act: () => unknown) => (): void => {
      dialogs.close();
      act();
    };
    const requestButton = (request: Request): TemplateResult =>
      button(
        t(request),
        closing(() => solver[request]()),
      );
    const finish = finisher.state;
    // The finish comes last, so that no button moves when its search ends.
    return html`
      <p .textContent=${t('solverNote')}></p>
      <div class="stack">
        ${requestButton('ask')} ${offersWayBack() ? requestButton('rewind') : nothing} ${requestButton('show')}
      </div>
      ${finish ? html`<p role="status" .textContent=${t(FINISH_NOTES[finish])}></p>` : nothing}
      ${
        finish === 'found'
          ? button(
              t('finish'),
              closing(() => finisher.finish()),
              { primary: true },
            )
          : nothing
      }
    `;
  },
});
