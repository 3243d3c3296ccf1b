import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { StringKey } from '../../i18n/strings.js';
import type { Translator } from '../../i18n/translator.js';
import { icon } from '../../ui/icons.js';

/**
 * `start` and `end` are the frequent actions, which a phone has under the thumb, and `clock` stands beside the time.
 * `deals` and `tools` are the two parts of the menu.
 */
export type ToolbarGroup = 'start' | 'clock' | 'end' | 'deals' | 'tools';

export interface ToolbarButton {
  /** The name that the `command` event gives. */
  command: string;
  label: StringKey;
  icon: string;
  group: ToolbarGroup;
  /** In a narrow bar it is only in the menu. */
  spare?: boolean;
  /** Only a button that toggles has this. */
  pressed?: boolean;
  enabled: boolean;
}

/** A button with nothing to do is `aria-disabled`, since `disabled` would drop the focus. */
function renderButton(t: Translator, button: ToolbarButton, press: (command: string) => void): TemplateResult {
  const { command, label, group, spare, pressed, enabled } = button;
  const onClick = (): void => {
    if (enabled) press(command);
  };
  return html`<button
    type="button"
    part="button"
    class="command ${group} ${spare ? 'spare' : ''}"
    aria-label=${t(label)}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${!enabled}
    @click=${onClick}
  >
    ${icon(button.icon)}<span .textContent=${t(label)}></span>
  </button>`;
}

export const renderCommandButtons = (
  t: Translator,
  buttons: ToolbarButton[],
  press: (command: string) => void,
): unknown[] =>
  buttons.map((button) =>
    guard([t, button.command, button.label, button.pressed, button.enabled], () => renderButton(t, button, press)),
  );

/** A command's word stands under its icon, unless there is room beside it. */
export const commandButtonStyles = css`
  .command {
    flex-direction: column;
    gap: 0.1em;
    min-width: 44px;
    min-height: 44px;
    padding: 0 0.35em;
    font-weight: 500;
    line-height: 1.15;
  }

  .command:not(:hover, [aria-expanded='true'], [aria-pressed='true']) {
    background: none;
  }

  /* A touch leaves its button hovered. */
  @media (hover: none) {
    .command:not(:active, [aria-expanded='true'], [aria-pressed='true']) {
      background: none;
    }
  }

  .command:focus-visible {
    outline-offset: -2px;
  }

  .command span {
    font-size: 0.8em;
  }
`;
