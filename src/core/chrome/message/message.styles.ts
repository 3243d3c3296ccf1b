import { css } from 'lit';
import { panelSurface } from '../../ui/panel.styles.js';

export const messageStyles = css`
  :host {
    display: flex;
    align-items: center;
    justify-content: center;
  }

  [hidden] {
    display: none !important;
  }

  /* A message that is too long for its place scrolls, rather than cover a card. */
  .note {
    position: relative;
    display: flex;
    gap: 0.2em 0.6em;
    max-width: 100%;
    max-height: 100%;
    min-height: 2.6em;
    padding: 1px 0.7em;
    overflow: auto;
    border-radius: 0.7em;
    font-size: clamp(12em / 14, 7.8em / 14 + 1.4cqw, 1em);
    line-height: 1.15;
    scrollbar-width: thin;
    ${panelSurface}
  }

  /* Margins centre it, since they leave the start of what overflows within reach. */
  .note > * {
    margin-block: auto;
  }

  .tip {
    border-color: var(--_accent);
  }

  .tip:has(button) {
    padding-inline-end: 0.3em;
  }

  .tip button {
    white-space: nowrap;
  }

  span {
    flex: 1 1 auto;
    min-width: min(7em, 100%);
    overflow-wrap: anywhere;
    unicode-bidi: plaintext;
  }

  .closable {
    padding-inline-end: 2px;
    -webkit-user-select: text;
    user-select: text;
  }

  .offers {
    display: flex;
    gap: 0.25em;
  }

  .offers button {
    min-height: 2.4em;
    padding: 0 0.6em;
  }

  .plain {
    min-height: 2.4em;
    margin-inline-start: -0.35em;
  }

  button:focus-visible {
    outline-offset: -2px;
  }

  .progress {
    position: absolute;
    inset: auto 0 0;
    border-top: 3px solid var(--_accent);
    transform-origin: 0;
  }

  :host([arrangement='wide']) .offers {
    word-break: keep-all;
  }

  :host([arrangement='upright']) .closable {
    flex: 1;
  }

  /* A lone offer keeps to one line, unless that would leave the text too little. */
  :host([arrangement='upright']) .note:not(.stacked) .offers {
    flex: none;
    max-width: 40%;
  }

  /* The offers are under the text, which flows round the Close button in its corner. */
  .stacked {
    flex: 1;
    flex-direction: column;
    padding: 3px;
  }

  .stacked span {
    flex: none;
    min-height: 2em;
    padding-block: 0.35em 0.15em;
    padding-inline: 0.45em 0.1em;
  }

  .stacked.closable span::before {
    content: '';
    float: inline-end;
    width: 2em;
    height: 1.5em;
  }

  .stacked .plain {
    position: absolute;
    top: 0;
    inset-inline-end: 0;
  }

  .stacked .offers {
    flex: 1 0 auto;
    flex-wrap: wrap;
  }

  .stacked .offers button {
    flex: 1 1 auto;
    min-height: 26px;
    padding: 0 0.4em;
  }

  :host([arrangement='upright']) .stacked {
    min-height: calc(var(--_stacked-height) - 4px);
  }

  :host([arrangement='sideways']) .note {
    font-size: 0.9em;
  }

  :host([arrangement='sideways']) .offers button {
    min-height: clamp(26px, 8.5cqh, 2.8em);
  }

  @container (max-width: 48.6875em) {
    :host([arrangement='wide']) .note {
      font-size: 0.9em;
    }

    .long span {
      font-size: max(11px, 0.86em);
      line-height: 1.1;
    }
  }
`;
