import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Translator } from '../../core/i18n/translator.js';
import type { Message } from '../../core/chrome/message/message-controller.js';
import type { Account } from './account.js';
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
  /** A player who signed in after the win has a name already. */
  account?: Account;
}

function renderNameBox(t: Translator, { profile, winSender, dialogs }: NameEntryOptions): unknown {
  const submit = (name: string): void => {
    if (!isPlayerName(name)) return dialogs.setRemark(['badName']);
    dialogs.setRemark(undefined);
    profile.pick({ name });
    winSender.send(name);
  };
  // The name is stored as it is typed, and writing it back to the box would disturb the typing.
  return guard([t], () =>
    textEntry({ label: t('namePrompt'), value: profile.settings.name, action: t('send'), submit }),
  );
}

/** Says what became of a win. */
export const renderNews = (t: Translator, { text, offers }: Message): unknown =>
  html`<p class="note" .textContent=${t(...text)}></p>
    ${offers ? html`<div class="row">${offers.map(({ label, take }) => button(t(...label), take))}</div>` : nothing}`;

/** Asks for the name under which to send the win on the table, or says what became of it. */
export function renderNameEntry(t: Translator, options: NameEntryOptions): unknown {
  const { profile, winSender, account } = options;
  const { needsName, status, offers } = winSender.win ?? {};
  if (!needsName) return status ? renderNews(t, { text: status, offers }) : nothing;
  const keepTyped = ({ target }: Event): void => {
    const name = (target as HTMLInputElement).value.trim();
    if (isPlayerName(name)) profile.pick({ name });
  };
  const send = account
    ? button(t('sendAs', { name: account.name }), () => winSender.send(account.name), { primary: true })
    : renderNameBox(t, options);
  return html`<div class="name-entry row" @input=${keepTyped}>
    ${send} ${button(t('decline'), () => winSender.decline())}
    <p class="note" .textContent=${t('whatIsPublic')}></p>
  </div>`;
}
