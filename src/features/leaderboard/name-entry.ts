import { html, nothing } from 'lit';
import type { Translator } from '../../core/i18n/translator.js';
import type { WinSender } from './win-sender.js';
import { isPlayerName } from '../../core/storage/profile/player-name.js';
import type { ProfileController } from '../../core/storage/profile/profile-controller.js';
import { button } from '../../core/ui/buttons.js';
import type { DialogController } from '../../core/chrome/dialog/dialog-controller.js';
import { textEntry } from '../../shared/dialog-parts/inputs.js';

export interface NameEntryOptions {
  profile: Pick<ProfileController, 'settings' | 'pick'>;
  winSender: Pick<WinSender, 'win' | 'send' | 'decline'>;
  dialogs: Pick<DialogController, 'setRemark'>;
}

/** Asks for the name under which to send the win on the table, or says what became of it. */
export function renderNameEntry(t: Translator, { profile, winSender, dialogs }: NameEntryOptions): unknown {
  const { needsName, status } = winSender.win ?? {};
  if (!needsName) return status ? html`<p class="note" .textContent=${t(...status)}></p>` : nothing;
  const submit = (name: string): void => {
    if (!isPlayerName(name)) return dialogs.setRemark(['badName']);
    dialogs.setRemark(undefined);
    profile.pick({ name });
    winSender.send(name);
  };
  return html`<div class="name-entry row">
    ${textEntry({ label: t('namePrompt'), value: profile.settings.name, action: t('send'), submit })}
    ${button(t('decline'), () => winSender.decline())}
  </div>`;
}
