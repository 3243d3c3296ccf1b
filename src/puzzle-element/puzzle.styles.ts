import { css } from 'lit';

/** The status has a fixed height, so the cards stay as they are whatever is said of a move. */
export const puzzleStyles = css`
  .sizer::before {
    padding-top: clamp(300px, var(--_viewport) - 16px, clamp(420px, 370px + 25%, 600px));
  }

  .game {
    display: grid;
    grid-template:
      'heading' auto
      'stage' minmax(0, 1fr)
      'note' fit-content(55%)
      'status' 3.7em
      'actions' 3.4em
      / minmax(0, 1fr);
    outline: 0;
  }

  .stage {
    position: relative;
    grid-area: stage;
  }

  [part='toolbar'] {
    display: flex;
    align-items: center;
    padding: 0 2px;
    background: var(--_bar);
  }

  .heading {
    flex-wrap: wrap;
    grid-area: heading;
    place-content: center;
    padding-bottom: 0.25em;
    line-height: 1.15;
    text-align: center;
  }

  .caption {
    flex: 1 1 0;
    max-width: 19em;
    padding: 0.5em 0;
    font-size: 0.86em;
  }

  .goal {
    flex-basis: 100%;
    font-size: clamp(0.9em, 4.6cqw, 1.3em);
    text-wrap: balance;
  }

  .day {
    position: relative;
    min-width: 3.2em;
    min-height: 1.9em;
  }

  /* A finger may land a little below the arrow, where there is only text. */
  .day::after {
    content: '';
    position: absolute;
    inset: 0 0 -1.2em;
  }

  .day span {
    display: none;
  }

  .day:dir(rtl) .icon {
    scale: -1 1;
  }

  .status {
    display: flex;
    grid-area: status;
    align-items: center;
    justify-content: center;
    gap: 0.6em;
    padding: 0 0.6em;
  }

  p {
    margin: 0;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }

  .status p {
    max-height: 100%;
    overflow: auto;
    font-size: clamp(0.86em, 3.9cqw, 1em);
    line-height: 1.17;
    -webkit-user-select: text;
    user-select: text;
  }

  .result p span {
    font-weight: 700;
  }

  small {
    display: block;
    font-size: 0.9em;
  }

  .primary {
    flex: none;
    min-height: 2.8em;
    padding: 0 0.7em;
    animation: appear calc(2 * var(--spider-duration, 240ms)) cubic-bezier(0.3, 1.6, 0.5, 1);
  }

  @keyframes appear {
    from {
      scale: 0.4;
    }
  }

  .actions {
    grid-area: actions;
  }

  .actions > * {
    flex: 1 1 auto;
    white-space: nowrap;
  }

  .counter {
    display: grid;
    place-items: center;
    gap: 0.2em;
    min-width: 5em;
    font-variant-numeric: tabular-nums;
  }

  .dots {
    display: flex;
    gap: 0.15em;
  }

  .dots i {
    width: 0.55em;
    height: 0.55em;
    border: 1px solid;
    border-radius: 50%;
    forced-color-adjust: preserve-parent-color;
  }

  .dots .used {
    background: currentColor;
  }

  .counter:not(.over) .used {
    color: var(--_accent);
  }

  .refusal {
    z-index: 1;
    grid-area: 1 / 1 / -1 / -1;
    place-self: center;
    padding: 1.5em;
  }

  @container (max-width: 22.4375em) or (35em <= width < 45em) {
    .primary span {
      display: none;
    }
  }

  @container (min-width: 35em) {
    .game {
      grid-template:
        'heading heading' auto
        'stage stage' minmax(0, 1fr)
        'note note' fit-content(55%)
        'status actions' 3.9em
        / minmax(0, 1fr) clamp(20em, 36cqw, 30em);
    }

    .status {
      background: var(--_bar);
    }

    .status p {
      font-size: clamp(0.86em, 1.8cqw, 1em);
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .primary {
      animation: none;
    }
  }
`;
