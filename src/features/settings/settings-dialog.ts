import { css, html, nothing, type TemplateResult } from 'lit';
import type { StringKey } from '../../core/i18n/strings.js';
import type { Translator } from '../../core/i18n/translator.js';
import type { ProfileController } from '../../core/storage/profile/profile-controller.js';
import { BACKS, SETTINGS, type Back, type Settings } from '../../core/storage/profile/settings.js';
import type { Dialog } from '../../core/chrome/dialog/dialog-controller.js';
import { choices } from '../../shared/dialog-parts/inputs.js';
import { sampleCards, type Sample } from '../../shared/dialog-parts/sample-cards.js';

type PlayerSettings = Pick<ProfileController, 'settings' | 'pick'>;

const styles = css`
  .setting-note {
    margin-top: -0.9em;
  }

  .backs {
    display: flex;
    gap: 4px;
  }

  .backs label {
    position: relative;
    padding: 4px;
    border: 2px solid transparent;
    border-radius: 9px;
  }

  .backs label:has(:checked) {
    border-color: var(--_accent);
  }

  .backs label:has(:focus-visible) {
    outline: 2px solid var(--_ring);
  }

  .backs input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  @media (forced-colors: active) {
    .backs label:not(:has(:checked)) {
      border-color: Canvas;
    }
  }
`;

const PREVIEWS = BACKS.map((back): Sample => ({ width: 40, height: 56, cardWidth: 40, cards: [['back', 0, 0]], back }));

function renderBacks(t: Translator, profile: PlayerSettings): TemplateResult {
  const label = t('cardBack');
  const choice = (back: Back, at: number): TemplateResult =>
    html`<label title=${t(back)}>
      <input
        type="radio"
        name=${label}
        aria-label=${t(back)}
        .checked=${back === profile.settings.back}
        @change=${() => profile.pick({ back })}
      />
      ${sampleCards(PREVIEWS[at])}
    </label>`;
  return html`<div class="field">
    <span aria-hidden="true" .textContent=${label}></span>
    <div class="backs" role="radiogroup" aria-label=${label}>${BACKS.map(choice)}</div>
  </div>`;
}

function renderSetting(t: Translator, profile: PlayerSettings, name: keyof Settings): TemplateResult {
  if (name === 'back') return renderBacks(t, profile);
  const label = t(SETTINGS[name].label as StringKey);
  const current = profile.settings[name];
  const pick = (value: unknown): void => profile.pick({ [name]: value });
  if (typeof current === 'boolean') {
    const note = SETTINGS[name].note as StringKey | undefined;
    const noteId = note && `${name}-note`;
    return html`<label class="field">
        <span .textContent=${label}></span>
        <input
          type="checkbox"
          aria-describedby=${noteId ?? nothing}
          .checked=${current}
          @change=${() => pick(!current)}
        />
      </label>
      ${note && html`<small id=${noteId} class="setting-note" .textContent=${t(note)}></small>`}`;
  }
  const values = SETTINGS[name].choices as readonly StringKey[];
  return html`<div class="field">
    <span aria-hidden="true" .textContent=${label}></span>
    ${choices({ label, values, current: current as StringKey, nameOf: t, pick })}
  </div>`;
}

/** On a host's back with no pattern, all four would look the same. */
function hasPlainBack(host: HTMLElement): boolean {
  const style = getComputedStyle(host);
  return (
    !!style.getPropertyValue('--spider-card-back') && style.getPropertyValue('--spider-card-web') === 'transparent'
  );
}

export const settingsDialog = ({ host, profile }: { host: HTMLElement; profile: PlayerSettings }): Dialog => ({
  title: 'settings',
  styles: [styles],
  render(t) {
    const names = (Object.keys(SETTINGS) as (keyof Settings)[])
      .filter((name) => SETTINGS[name].label && (name !== 'back' || !hasPlainBack(host)))
      .sort((a, b) => (SETTINGS[a].order ?? 0) - (SETTINGS[b].order ?? 0));
    return html`<div class="stack">${names.map((name) => renderSetting(t, profile, name))}</div>`;
  },
});
