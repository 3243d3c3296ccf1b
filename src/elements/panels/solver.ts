import { html, nothing, type TemplateResult } from 'lit';
import type { App } from '../../controllers/app.js';
import { hasHiddenCards } from '../../controllers/feedback.js';
import { button } from '../controls.js';

export const solverPanel = ({ t, game, assistant, offersWayBack }: App): TemplateResult =>
  html`${
      game && !hasHiddenCards(game)
        ? html`<p>${t('allVisible')}</p>
            ${button(t('finish'), () => assistant.finish(), 'primary')}`
        : nothing
    }
    <p>${t('solverNote')}</p>
    <div class="stack">
      ${button(t('ask'), () => assistant.ask())}
      ${offersWayBack ? button(t('rewind'), () => assistant.rewind()) : nothing}
      ${button(t('show'), () => assistant.show())}
    </div>`;
