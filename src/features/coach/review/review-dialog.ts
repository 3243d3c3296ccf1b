import { html } from 'lit';
import { button } from '../../../core/ui/buttons.js';
import type { Dialog } from '../../../core/chrome/dialog/dialog-controller.js';

/** Warns that a review makes the game under way assisted. */
export const reviewDialog = ({ keepPlaying, review }: { keepPlaying(): void; review(): void }): Dialog => ({
  title: 'review',
  render: (t) => html`
    <p .textContent=${t('reviewNote')}></p>
    <div class="row">${button(t('cancel'), keepPlaying)} ${button(t('startReview'), review, { primary: true })}</div>
  `,
});
