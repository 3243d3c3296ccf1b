import { html } from 'lit';
import type { StringKey } from '../../i18n/strings.js';
import { button } from '../../ui/buttons.js';
import type { Dialog } from './dialog-controller.js';

export interface GiveUpDialogOptions {
  keepPlaying(): void;
  giveUp(): void;
  /** The label of the button that gives up. */
  label?: StringKey;
}

/** Asks before a game under way is given up. */
export const giveUpDialog = ({ keepPlaying, giveUp, label = 'giveUp' }: GiveUpDialogOptions): Dialog => ({
  title: 'confirmTitle',
  render: (t) => html`
    <p .textContent=${t('confirmText')}></p>
    <div class="row">${button(t('keepPlaying'), keepPlaying)} ${button(t(label), giveUp, { primary: true })}</div>
  `,
});
