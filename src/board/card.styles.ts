import { css } from 'lit';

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
  }

  .card .web {
    position: absolute;
    inset: 5.5% 8%;
    width: 84%;
    height: 89%;
    box-sizing: border-box;
    border: 1px solid;
    border-radius: calc(var(--_width) * 0.04);
    color: var(--spider-card-web, #f3dfae99);
    fill: none;
    stroke: currentColor;
    stroke-width: 1.1;
  }

  [part='index'] {
    position: absolute;
    inset: 0.07em 6% auto 7%;
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-weight: 600;
    line-height: 1.06;
  }

  [part='index'] svg {
    flex: none;
    width: 0.76em;
    height: 0.76em;
  }

  .ten {
    margin: 0 -0.4em 0 -0.06em;
    letter-spacing: -0.07em;
    transform: scaleX(0.88);
    transform-origin: 0;
  }

  /* A browser that forces dark colours in spite of "only light" darkens the face, but leaves a large picture as it is. */
  .card .picture {
    fill: light-dark(currentColor, color-mix(in srgb, currentColor 45%, white));
    display: block;
    width: 100%;
    height: 100%;
  }

  .arch {
    fill-opacity: 0.09;
    stroke: #c99a3c;
  }

  .hair {
    fill: #7a5230;
  }

  .skin {
    fill: #f6dcbc;
  }

  .trim {
    fill: #fffaf0;
  }

  .features {
    fill: none;
    stroke: #5a3a26;
    stroke-width: 1.2;
    stroke-linecap: round;
  }

  .gold {
    fill: #dba53a;
  }

  @media (forced-colors: active) {
    .card {
      box-shadow: 0 0 0 1px #000;
    }
  }
`;
