import { css } from 'lit';

export const buttonStyles = css`
  * {
    box-sizing: border-box;
  }

  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    min-height: 2.5em;
    margin: 0;
    padding: 0 1em;
    border: 1px solid transparent;
    border-radius: 0.6em;
    background: color-mix(in srgb, currentColor 10%, transparent);
    color: inherit;
    font: inherit;
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
  }

  .plain {
    flex: none;
    min-width: 2.5em;
    padding: 0;
    background: none;
  }

  @media (hover: hover) {
    button:hover {
      background: color-mix(in srgb, currentColor 17%, transparent);
    }
  }

  button.primary,
  button[aria-pressed='true'] {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  button[aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }

  button[aria-disabled='true']:not([aria-pressed='true']) {
    background: none;
  }

  :focus-visible,
  :focus-visible + span {
    outline: 2px solid var(--_ring);
    outline-offset: 1px;
  }

  .icon {
    flex: none;
    width: 1.45em;
    height: 1.45em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  @media (forced-colors: active) {
    button[aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
`;
