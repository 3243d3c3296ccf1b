import { css } from 'lit';

// Everything in the layer starts from the middle of the table.
export const celebrationStyles = css`
  .celebration {
    position: absolute;
    inset: 0;
    z-index: 200;
    display: grid;
    place-items: center;
    pointer-events: none;
    --_radius: var(--spider-card-radius, calc(var(--_width) * 0.09));
  }

  .celebration:has(.card) {
    overflow: hidden;
  }

  .celebration > * {
    position: absolute;
    forced-color-adjust: none;
  }

  .celebration > .card {
    transform-origin: center;
    box-shadow:
      0 0 0 0.5px #0006,
      0 0 0.25em #0006;
  }

  .halo {
    width: var(--_width);
    height: var(--_height);
    border-radius: var(--_radius);
    box-shadow:
      0 0 0 0.1em var(--_accent),
      0 0 0.9em 0.2em var(--_accent);
  }

  .spark {
    display: grid;
    width: calc(var(--_width) * 0.32);
    fill: var(--_accent);
    stroke: #0007;
  }
`;
