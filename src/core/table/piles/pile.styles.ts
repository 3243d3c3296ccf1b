import { css } from 'lit';

export const pileStyles = css`
  :host {
    position: absolute;
  }

  /* An empty pile is fainter than an empty column, which takes cards. */
  .slot {
    width: calc(var(--_width) * var(--_scale));
    height: calc(var(--_height) * var(--_scale));
    border-radius: calc(var(--_radius) * var(--_scale));
    opacity: 0.65;
  }

  .card {
    scale: var(--_scale);
  }

  .count {
    position: absolute;
    top: 50%;
    left: 50%;
    padding: 0.15em 0.45em;
    border: 1px solid #fff6;
    border-radius: 1em;
    background: #14171c;
    color: #fff;
    font-size: max(11px, min(0.56em, var(--_width) * 0.2));
    font-weight: 600;
    line-height: 1.2;
    white-space: nowrap;
    translate: -50% -50%;
  }

  button {
    all: unset;
    position: absolute;
    /* However small the pile, a thumb can hit it. */
    inset: min(0px, 50% - 22px);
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
