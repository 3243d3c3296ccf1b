import { css } from 'lit';
import { panelSurface } from '../../../core/ui/panel.styles.js';

export const reviewStyles = css`
  /* The size never depends on the content, so the cards stay put while the review fills in. */
  :host {
    display: flex;
    flex: none;
    height: clamp(12.5em, 48cqh + 4px, 27em);
    padding: 0 4px 4px;
  }

  @container (min-aspect-ratio: 5/4) {
    :host {
      width: clamp(17.5em, 34cqw, 25em);
      height: auto;
      padding: 4px 4px 4px 0;
    }
  }

  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    border-radius: 0.8em;
    overflow-wrap: anywhere;
    ${panelSurface}
    --_won: color-mix(in srgb, #2fb56f 80%, var(--_ink));
    --_lost: color-mix(in srgb, #e5484d 85%, var(--_ink));
    --_unsure: color-mix(in srgb, var(--_ink) 55%, var(--_panel));
  }

  @container (max-width: 340px) or (max-height: 450px) {
    section {
      font-size: 0.9em;
    }
  }

  header {
    display: flex;
    align-items: center;
    padding-inline: 0.8em 0.15em;
  }

  .place {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
    height: 3em;
    white-space: nowrap;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }

  .steps {
    display: flex;
    direction: ltr;
  }

  .provenWin,
  .thisWins {
    --_zone: var(--_won);
  }

  .undecided {
    --_zone: var(--_unsure);
  }

  .provenLoss {
    --_zone: var(--_lost);
  }

  .key {
    font-size: 0.86em;
    white-space: nowrap;
  }

  .key::before {
    content: '';
    display: inline-block;
    box-sizing: border-box;
    width: 0.75em;
    height: 0.75em;
    margin-inline-end: 0.4em;
    border-radius: 0.2em;
    background: var(--_zone);
    forced-color-adjust: none;
  }

  .dealMark::before {
    width: 0;
    border-left: 1px dashed;
  }

  .slipMark::before {
    width: 0;
    border-left: 2px solid;
    border-radius: 0;
  }

  .runMark::before {
    border-radius: 50%;
    background: var(--_accent);
  }

  .graph {
    position: relative;
    flex: none;
    height: clamp(2.8em, 9cqh, 7.5em);
    margin: 0 0.8em 0.6em;
    direction: ltr;
    cursor: ew-resize;
    touch-action: pan-y;
    forced-color-adjust: none;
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

  rect,
  polygon {
    fill: var(--_zone);
    opacity: 0.14;
  }

  polygon {
    opacity: 0.45;
  }

  polyline {
    fill: none;
    stroke: var(--_zone);
    stroke-width: 2;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .deal {
    stroke: var(--_ink);
    stroke-dasharray: 2 3;
    opacity: 0.6;
  }

  .run,
  .knob {
    fill: var(--_accent);
    stroke: var(--_panel);
    stroke-width: 1.5;
  }

  .slipMark,
  .cursor {
    stroke: var(--_ink);
    stroke-width: 2;
  }

  .knob {
    fill: var(--_ink);
  }

  .findings {
    display: grid;
    flex: 1;
    grid-auto-rows: max-content;
    gap: 0.6em;
    min-height: 0;
    padding: 0.2em 0.8em 0.9em;
    overflow: hidden auto;
    outline-offset: -2px;
    scrollbar-width: thin;
    /* A glow at the foot says that there is more. A cover that scrolls with the text hides it at the end. */
    background:
      linear-gradient(var(--_panel) 0 0) bottom / 100% 0.9em no-repeat local,
      radial-gradient(farthest-side at 50% 100%, var(--_unsure), transparent) bottom / 100% 0.4em no-repeat;
  }

  p {
    margin: 0;
  }

  .outcome {
    font-weight: 600;
  }

  .search {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    padding-bottom: 0.4em;
  }

  .progress {
    position: absolute;
    inset: auto 0 0;
    border-top: 2px solid var(--_accent);
    transform-origin: 0;
  }

  .choice {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4em;
    scroll-margin: 0.9em;
  }

  .choice button,
  .slip {
    padding: 0.35em 0.6em;
    font-weight: 400;
    line-height: 1.25;
    text-align: start;
  }

  .choice button {
    flex-direction: column;
    align-items: start;
    justify-content: start;
    gap: 0;
    border-color: var(--_zone, transparent);
  }

  small {
    font-size: 0.82em;
    font-weight: 600;
  }

  .slips {
    display: grid;
    gap: 0.3em;
  }

  .slip {
    justify-content: space-between;
  }

  .slip b {
    white-space: nowrap;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9em;
  }

  .title {
    font-size: 0.86em;
    opacity: 0.8;
  }

  footer {
    display: flex;
    gap: 0.4em;
    padding: 0.4em 0.5em 0.5em;
  }

  footer button {
    flex: auto;
    padding: 0 0.5em;
    line-height: 1.1;
  }

  footer button:last-child {
    flex-shrink: 0;
  }

  /* A tall panel has room for a large graph, with its legend right under it. */
  @container (min-aspect-ratio: 5/4) and (min-height: 600px) {
    header {
      margin-block: 0.3em;
    }

    .graph {
      height: 23cqh;
    }

    .findings {
      gap: 0.9em;
    }

    .legend {
      order: -1;
    }
  }
`;
