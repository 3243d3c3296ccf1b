import { html } from 'lit';
import type { Phrase } from '../../i18n/translator.js';
import { button } from '../../ui/buttons.js';
import type { Dialog } from '../dialog/dialog-controller.js';

export interface GiveUpDialogOptions {
  keepPlaying(): void;
  giveUp(): void;
  /** The label of the button that gives up, which says what will happen. */
  label: Phrase;
  /** The statistics leave out a custom layout. */
  isLoss: boolean;
}

/** Asks before a game under way is given up. */
export const giveUpDialog = ({ keepPlaying, giveUp, label, isLoss }: GiveUpDialogOptions): Dialog => ({
  title: 'confirmTitle',
  render: (t) => html`
    ${isLoss ? html`<p .textContent=${t('confirmText')}></p>` : ''}
    <div class="row">${button(t('keepPlaying'), keepPlaying)} ${button(t(...label), giveUp, { primary: true })}</div>
  `,
});
