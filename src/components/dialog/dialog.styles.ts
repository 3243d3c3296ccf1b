import { css } from 'lit';
import { panelSurface } from '../panel.styles.js';

export const dialogStyles = css`
  .backdrop {
    position: absolute;
    inset: 0 0 calc(-1 * var(--_foot));
    z-index: 400;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 8px;
    background: #0006;
    animation: appear calc(var(--_beat) * 0.6) backwards;
  }

  /* The dialog waits for the last run to fly off and the celebration to begin. */
  .celebrates {
    background: none;
    animation:
      appear calc(var(--_beat) * 0.6) calc(var(--_beat) * 6) backwards,
      unseen calc(var(--_beat) * 6);
  }

  dialog {
    position: static;
    display: flex;
    flex-direction: column;
    width: 28em;
    max-width: 100%;
    max-height: 100%;
    margin: 0;
    padding: 0;
    overflow: hidden;
    border-radius: 1em;
    box-shadow: 0 12px 48px #0008;
    -webkit-user-select: text;
    user-select: text;
    ${panelSurface}
  }

  dialog:focus-visible {
    outline: 0;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.5em;
    padding-inline-start: 1.2em;
  }

  .body {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.8em;
    padding: 0.2em 1.2em 1.2em;
    overflow: auto;
  }

  .body:focus-visible {
    outline-offset: -3px;
  }

  h2,
  h3,
  p,
  ul {
    margin: 0;
  }

  h2 {
    font-size: 1.3em;
    font-weight: 650;
  }

  h3 {
    font-size: 1em;
  }

  .remark {
    padding: 0.7em 1.2em;
    border-top: 2px solid var(--_accent);
    overflow-wrap: anywhere;
  }

  @container (min-width: 560px) {
    dialog:has(.halves > * + *) {
      width: 42em;
    }
  }

  @container (max-height: 420px) {
    dialog {
      font-size: 0.9em;
    }
  }

  @keyframes unseen {
    from,
    to {
      pointer-events: none;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;
