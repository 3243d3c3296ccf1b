import { html, type TemplateResult } from 'lit';
import type { App } from '../../controllers/app.js';
import { SETTING_CHOICES, SETTING_NAMES, type SettingName } from '../../game/settings.js';
import type { StringKey } from '../../view/strings.js';
import { choices, field } from '../controls.js';

export function settingsPanel(app: App): TemplateResult {
  const { t, settings } = app;
  const setting = (name: SettingName): TemplateResult => {
    // The solver's "yes" has the key `winnable`.
    const label = t(name === 'winnable' ? 'winnableOnly' : name);
    const value = settings[name];
    const pick = (picked: unknown): void => app.pick({ [name]: picked });
    return typeof value === 'boolean'
      ? html`<label class="field"
          >${label}<input type="checkbox" .checked=${value} @change=${() => pick(!value)}
        /></label>`
      : field(label, choices(label, SETTING_CHOICES[name] as readonly StringKey[], value, t, pick));
  };
  return html`<div class="stack">${SETTING_NAMES.map(setting)}</div>`;
}
