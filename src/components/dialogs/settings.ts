import { html, type TemplateResult } from 'lit';
import type { StringKey } from '../../i18n/strings.js';
import type { Translator } from '../../i18n/translator.js';
import type { ProfileController } from '../../storage/profile-controller.js';
import { SETTING_NAMES, SETTINGS, type SettingName } from '../../storage/settings.js';
import type { Dialog } from '../dialog/dialog-controller.js';
import { choices } from '../dialog/inputs.js';

type PlayerSettings = Pick<ProfileController, 'settings' | 'pick'>;

function renderSetting(t: Translator, profile: PlayerSettings, name: SettingName): TemplateResult {
  const label = t(SETTINGS[name].label);
  const current = profile.settings[name];
  const pick = (value: unknown): void => profile.pick({ [name]: value });
  if (typeof current === 'boolean') {
    return html`<label class="field">
      <span .textContent=${label}></span>
      <input type="checkbox" .checked=${current} @change=${() => pick(!current)} />
    </label>`;
  }
  const values = SETTINGS[name].choices as readonly StringKey[];
  return html`<div class="field">
    <span aria-hidden="true" .textContent=${label}></span>
    ${choices({ label, values, current, nameOf: t, pick })}
  </div>`;
}

export const settingsDialog = ({ profile }: { profile: PlayerSettings }): Dialog => ({
  title: 'settings',
  render: (t) => html`<div class="stack">${SETTING_NAMES.map((name) => renderSetting(t, profile, name))}</div>`,
});
