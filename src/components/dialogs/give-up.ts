import { html } from 'lit';
import { button } from '../buttons.js';
import type { Dialog } from '../dialog/dialog-controller.js';

/** Asks before a game under way is given up. */
export const giveUpDialog = ({ keepPlaying, giveUp }: { keepPlaying(): void; giveUp(): void }): Dialog => ({
  title: 'confirmTitle',
  render: (t) => html`
    <p .textContent=${t('confirmText')}></p>
    <div class="row">${button(t('keepPlaying'), keepPlaying)} ${button(t('giveUp'), giveUp, { primary: true })}</div>
  `,
});
