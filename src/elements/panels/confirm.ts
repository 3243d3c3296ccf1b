import { html, type TemplateResult } from 'lit';
import type { App } from '../../controllers/app.js';
import { button } from '../controls.js';

export function confirmPanel({ t, dialogs }: App): TemplateResult {
  const { confirmed } = dialogs.draft;
  const giveUp = (): void => {
    dialogs.close();
    confirmed?.();
  };
  return html`<p>${t('confirmText')}</p>
    <div class="row">
      ${button(t('keepPlaying'), () => dialogs.close())} ${button(t('giveUp'), giveUp, 'primary')}
    </div>`;
}
