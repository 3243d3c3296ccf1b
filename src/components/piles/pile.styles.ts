import { css } from 'lit';

export const pileStyles = css`
  :host {
    position: absolute;
  }

  /* An empty pile is fainter than an empty column, which takes cards. */
  .slot {
    opacity: 0.5;
  }

  button {
    all: unset;
    position: absolute;
    inset: 0;
    border-radius: var(--_radius);
    cursor: pointer;
    touch-action: manipulation;
  }

  button[aria-disabled='true'] {
    cursor: default;
  }

  button:focus-visible {
    outline: 3px solid var(--_text);
    outline-offset: 2px;
  }

  .hinted {
    forced-color-adjust: none;
    box-shadow:
      0 0 0 4px var(--_accent),
      0 0 16px 4px var(--_accent);
  }
`;
