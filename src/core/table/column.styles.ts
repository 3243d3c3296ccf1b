import { css } from 'lit';

// The column has no z-index, transform or opacity, since as a stacking context it would trap a dragged card.
export const columnStyles = css`
  :host {
    position: absolute;
    width: var(--_width);
  }

  [role='listbox'] {
    outline: 0;
  }

  .card,
  .filled {
    touch-action: pinch-zoom;
  }

  [data-card]:not(.blocked) {
    cursor: var(--_grab, grab);
  }

  .blocked {
    background: linear-gradient(var(--_shade), var(--_shade)), var(--_face);
  }

  /* A crowded column's ranks shrink, but its end card has room. */
  .card:last-child {
    --_rank: 1em;
  }

  .tucked > * {
    visibility: hidden;
  }

  .card[data-held] {
    z-index: 300;
    cursor: grabbing;
    will-change: transform;
    box-shadow:
      0 0 0 0.5px #0005,
      0 calc(var(--_width) * 0.1) calc(var(--_width) * 0.25) #0006;
  }

  .end {
    position: absolute;
    width: 100%;
    height: var(--_height);
    margin-top: calc(-1 * var(--_height));
    border-radius: var(--_radius);
    pointer-events: none;
    forced-color-adjust: none;
  }

  .chosen,
  .hinted,
  .target,
  .wanted {
    box-shadow:
      0 0 0 0.13em var(--_accent),
      0 0 0 calc(0.13em + 1px) #0007,
      0 0 0.5em 0.1em var(--_accent);
  }

  .card.chosen,
  .card.hinted {
    background: linear-gradient(var(--_tint), var(--_tint)), var(--_face);
  }

  .target,
  .wanted,
  .end.hinted {
    outline: 0.13em dashed #000a;
  }

  /* The ring is dark inside light, so that it shows on any card and any table. */
  .ringed:focus-visible .cursor,
  .ringed:focus-visible .cursor ~ .card {
    outline: 3px solid var(--_focus);
    outline-offset: -1px;
    box-shadow: 0 0 0 4px #fff;
    forced-color-adjust: none;
  }

  /* A mark on the column's end must not hide the ring. */
  .ringed:focus-visible + .end {
    outline: 3px solid var(--_focus);
    outline-offset: -1px;
  }

  .ringed:focus-visible .cursor.chosen,
  .ringed:focus-visible .cursor ~ .chosen {
    box-shadow: 0 0 0 5px var(--_accent);
  }
`;
