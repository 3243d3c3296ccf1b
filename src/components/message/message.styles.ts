import { css } from 'lit';
import { panelSurface } from '../panel.styles.js';

export const messageStyles = css`
  :host {
    position: absolute;
    inset: 8px;
    z-index: 350;
    display: grid;
    place-items: end center;
    grid-template-columns: 100%;
    pointer-events: none;
  }

  .note {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2em 0.8em;
    max-width: min(100%, 52em);
    padding: 0.5em 1em;
    overflow: hidden;
    border-radius: 0.8em;
    box-shadow: 0 4px 18px #0006;
    text-align: center;
    overflow-wrap: anywhere;
    ${panelSurface}
  }

  .note[hidden] {
    display: none;
  }

  .high {
    align-self: start;
  }

  .offering {
    padding-block: 0.35em;
    padding-inline-end: 0.35em;
    pointer-events: auto;
    -webkit-user-select: text;
    user-select: text;
  }

  .offers {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em;
  }

  .offers button {
    min-height: 2.3em;
    padding: 0 0.7em;
  }

  .progress {
    position: absolute;
    inset: auto 0 0;
    border-top: 3px solid var(--_accent);
    transform-origin: 0;
  }
`;
