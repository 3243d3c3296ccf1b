import { css } from 'lit';
import { inkStyles } from './card-inks.styles.js';

export const cardStyles = css`
  .card,
  .slot {
    position: absolute;
    box-sizing: border-box;
    width: var(--_width);
    height: var(--_height);
    border-radius: var(--_radius);
    transform-origin: 0 0;
  }

  .slot {
    background: var(--_well);
    outline: 1px solid var(--_line);
    outline-offset: -1px;
  }

  .card {
    background: var(--_face);
    box-shadow:
      0 0 0 0.5px #0005,
      0 -1px 3px #0003,
      0 1px 3px #0003;
    contain: size layout;
    forced-color-adjust: none;
    color-scheme: only light;
    fill-opacity: 0;
    stroke-opacity: 0;
  }

  .S {
    color: var(--_spades);
  }

  .H {
    color: var(--_hearts);
  }

  .D {
    color: var(--_diamonds);
  }

  .C {
    color: var(--_clubs);
  }

  .back {
    background: var(--_back);
    outline: calc(var(--_width) * 0.015 + 0.5px) solid var(--_rim);
    outline-offset: calc(var(--_width) * -0.015 - 0.5px);
    box-shadow: 0 0 2px #0007;
  }

  /* With these fixed, a change to the card's own pointer-events or cursor restyles little inside it. */
  .card > * {
    cursor: auto;
    pointer-events: none;
  }

  .card svg {
    fill: currentColor;
    fill-opacity: 1;
    stroke-opacity: 1;
  }

  .card .pattern {
    position: absolute;
    top: 0.075em;
    left: 0.075em;
    width: calc(100% - 0.15em);
    height: calc(100% - 0.15em);
    box-sizing: border-box;
    border: 1px solid;
    border-radius: 0.04em;
    background: var(--_pattern);
    color: var(--spider-card-web, #f3dfae99);
    font-size: var(--_width);
    fill: none;
    stroke: currentColor;
    stroke-width: 1.1;
  }

  .pattern path {
    display: var(--_web);
  }

  [part='index'] {
    position: absolute;
    inset: 0.07em var(--_index-inset, 6%) auto var(--_index-inset, 7%);
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: var(--_rank, 1em);
    font-weight: var(--_index-weight, 600);
    line-height: 1.06;
    opacity: var(--_index-opacity, 1);
  }

  /* The index of a host's own picture could not be read on these. */
  .card:is(.small, .crowded) {
    --_needs-index: 1;

    &[data-card]:not(:last-of-type) {
      --_band: 100%;
    }
  }

  [part='index'] svg {
    flex: none;
    width: 0.76em;
    height: 0.76em;
  }

  .ten {
    margin: 0 -0.4em 0 -0.06em;
    letter-spacing: -0.07em;
    transform: scaleX(var(--_ten-width, 0.88));
    transform-origin: 0;
  }

  /* A host's art is no valid opacity. So where it is set, these take the card's 0, and our own art is unseen. */
  .card .picture {
    display: block;
    width: 92%;
    height: calc(100% - 1.15em - var(--_width) * 0.05);
    margin: 1.15em 4% 0;
    overflow: visible;
    background: var(--spider-card-art);
    fill-opacity: var(--spider-card-art, 1);
    stroke-opacity: var(--spider-card-art, 1);
  }

  .card .bust {
    height: calc(100% - 1.15em);
  }

  /* A covered card shows its index and no sliver of its picture. */
  [data-card]:not(:last-of-type) > .picture {
    display: none;
  }

  /* A card that is held or in flight covers none at rest. WebKit would not notice the change through a :has(). */
  .card[data-card]:nth-last-child(1 of .card:not([data-held], [data-flying])) > .picture,
  .card[data-card][data-uncovered] > .picture {
    display: block;
  }

  ${inkStyles}

  @media (forced-colors: active) {
    .card {
      box-shadow: 0 0 0 1px #000;
    }
  }
`;
