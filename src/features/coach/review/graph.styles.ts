import { css } from 'lit';

export const graphStyles = css`
  .graph {
    position: relative;
    flex: none;
    height: clamp(2.8em, 8cqh, 7.5em);
    margin: 0.3em 0.8em 0.55em;
    direction: ltr;
    cursor: ew-resize;
    touch-action: pan-y;
    forced-color-adjust: none;
  }

  .still {
    display: none;
    cursor: auto;
  }

  @container (min-aspect-ratio: 5/4) and (min-height: 37.5em) {
    .graph {
      display: block;
      height: 21cqh;
      margin-bottom: 1em;
    }
  }

  .solver .graph {
    height: 1.8em;
  }

  .graph > * {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    overflow: visible;
    pointer-events: none;
  }

  input {
    opacity: 0;
  }

  input:focus-visible + svg {
    outline: 2px solid var(--_ring);
    outline-offset: 2px;
  }

  .paper {
    fill: var(--_faint);
  }

  .chance,
  .provenWin {
    --_tone: var(--_won);
  }

  .costly,
  .provenLoss {
    --_tone: var(--_lost);
  }

  .provenWin,
  .provenLoss,
  polygon {
    fill: var(--_tone);
  }

  polygon {
    opacity: 0.3;
  }

  .costly polygon {
    opacity: 0.45;
  }

  polyline {
    fill: none;
    stroke: var(--_tone);
    stroke-width: 2;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .half {
    stroke: var(--_faint);
  }

  .deal {
    stroke: var(--_ink);
    stroke-dasharray: 2 3;
    opacity: 0.45;
  }

  .pin {
    overflow: visible;
    fill: var(--_lost);
  }

  .pin text {
    fill: var(--_panel);
    font-size: 0.8em;
    font-weight: 700;
    text-anchor: middle;
  }

  .pin circle,
  .knob {
    stroke: var(--_panel);
    stroke-width: 1.5;
  }

  .cursor {
    stroke: var(--_ink);
    stroke-width: 1.5;
  }

  .knob {
    fill: var(--_ink);
  }
`;
