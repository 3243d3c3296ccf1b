import { css, html, nothing, type TemplateResult } from 'lit';
import { button, iconButton } from '../core/ui/buttons.js';
import { CLOSE_ICON } from '../core/ui/icons.js';
import { panelSurface } from '../core/ui/panel.styles.js';
import type { PuzzlePhrase, PuzzleTranslator } from './text.js';

/** Something that is said beside the status, and not in its place. */
export interface Note {
  text: PuzzlePhrase;
  offer?: { label: PuzzlePhrase; take(): unknown };
}

export const renderNote = (t: PuzzleTranslator, { text, offer }: Note, close: () => void): TemplateResult =>
  html`<div class="note">
    <p part="message" .textContent=${t(...text)}></p>
    ${offer ? button(t(...offer.label), offer.take) : nothing} ${iconButton(CLOSE_ICON, t('close'), close)}
  </div>`;

/** The table gives up room for a note, so that no card is covered. */
export const noteStyles = css`
  .note {
    ${panelSurface}
    display: flex;
    grid-area: note;
    align-items: center;
    justify-self: center;
    gap: 0.2em;
    max-width: min(34em, 100% - 0.8em);
    margin: 0.2em 0;
    padding: 0.3em 0.2em 0.3em 0.8em;
    overflow: auto;
    border-radius: 0.7em;
    font-size: 0.88em;
  }

  .note p {
    flex: 1 1 auto;
    margin: auto 0.4em auto 0;
    line-height: 1.25;
    text-align: start;
    text-wrap: wrap;
    white-space: pre-line;
    -webkit-user-select: text;
    user-select: text;
  }

  .note button {
    flex: none;
    max-width: 40%;
    min-height: 2.8em;
    line-height: 1.1;
  }

  .note button:not(.plain) {
    padding: 0 0.7em;
  }
`;
