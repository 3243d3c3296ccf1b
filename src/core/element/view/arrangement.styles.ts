import { css } from 'lit';

/**
 * Where the toolbar, the board and the dock stand. The dock holds the footer, the message and a phone's action bar.
 * No size here depends on content, so the board stays as it is whatever is said.
 */
export const arrangementStyles = css`
  .game {
    display: grid;
    grid-template:
      'toolbar' auto
      'middle' minmax(0, 1fr)
      'dock' auto
      / minmax(0, 1fr);
    --_arrangement: wide;
    --_line-height: 3em;
    --_actions-height: 0px;
  }

  .game > [part='toolbar'] {
    grid-area: toolbar;
    height: 3.4em;
  }

  [part='toolbar'] {
    background: var(--_bar);
  }

  .middle {
    display: flex;
    flex-direction: column;
    grid-area: middle;
  }

  .middle[inert] {
    visibility: hidden;
    opacity: 0;
  }

  spider-pause-cover {
    grid-area: middle;
  }

  .stage {
    position: relative;
    flex: 1;
  }

  spider-dialog {
    position: absolute;
    inset: 0;
    grid-area: middle / middle / dock / dock;
  }

  .dock {
    display: flex;
    flex-direction: column;
    grid-area: dock;
    height: calc(var(--_line-height) + var(--_actions-height));
    contain: strict;
  }

  .lent:not(.telling, .not-saving) .dock,
  .bare:not(.telling, .not-saving) .dock {
    display: none;
  }

  /* With no controls the cards have the whole box, and lend its foot to a message while there is one. */
  .bare:not(.lent) .dock {
    grid-area: middle;
    align-self: end;
  }

  spider-action-bar {
    flex: 0 1 var(--_actions-height);
    min-height: 0;
  }

  /* The message lies over the footer. If it needs more height, it takes the action bar's. */
  .line {
    display: grid;
    flex: 1 0 auto;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    max-height: 100%;
  }

  .line > * {
    grid-area: 1 / 1;
  }

  .line > .unsaved {
    grid-area: 1 / 2;
    place-self: center;
    max-width: min-content;
    margin: 0.3em;
    padding: 0.2em 0.5em;
    border: 1px solid var(--_accent);
    border-radius: 0.6em;
    font-size: 0.8em;
    line-height: 1.1;
    text-align: center;
  }

  spider-message {
    z-index: 1;
    padding: 1px 4px 3px;
  }

  .foot {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0 1em;
    padding: 0 1em;
    font-size: 0.82em;
    line-height: 1.25;
    text-wrap: balance;
    contain: strict;
  }

  .telling .foot {
    opacity: 0;
  }

  .bare .foot,
  .foot > :empty {
    display: none;
  }

  @container (min-aspect-ratio: 5/4) {
    .middle {
      flex-direction: row;
    }
  }

  /* Here there is room for the footer on either side of a message. */
  @container (min-width: 75em) and (min-height: 30.0625em) {
    spider-message {
      padding-inline: 16em;
    }

    .telling .foot {
      opacity: 1;
    }

    .foot > span {
      max-width: 18em;
    }
  }

  @container (max-width: 29.9375em) or ((max-width: 32.4375em) and (min-height: 26.25em)) or ((max-width: 56.25em) and (max-aspect-ratio: 4/5)) {
    .game {
      --_arrangement: upright;
      --_line-height: clamp(52em / 14, 8.4cqh, 5em);
      --_stacked-height: calc(var(--_line-height) + var(--_actions-height));
    }

    .with-actions:not([data-bare]) {
      --_actions-height: clamp(48em / 14, 7cqh, 4.2em);
    }

    .game:not(.with-actions),
    .game[data-bare] {
      --_line-height: clamp(50em / 14, 13cqh, 6em);
    }

    .foot {
      flex-flow: row wrap;
      align-content: center;
      justify-content: center;
      text-align: center;
    }

    /* A tall phone has room for a row of offers above its action bar. */
    @container (min-height: 48.75em) {
      .with-actions:not([data-bare]) {
        --_line-height: 5.6em;
        --_stacked-height: var(--_line-height);
      }
    }
  }

  @container (min-width: 40em) and (max-height: 30em) and (min-aspect-ratio: 17/10) {
    .game:not(.bare, [data-bare], .lent) {
      grid-template:
        'toolbar middle' auto
        'dock middle' minmax(0, 1fr)
        / clamp(142em / 14, 18cqw, 14em) minmax(0, 1fr);
      --_arrangement: sideways;
      --_actions-height: clamp(92em / 14, 26cqh, 8em);

      /* The rail is on the other side from the stock, so that each thumb has its own. */
      &.mirrored {
        grid-template:
          'middle toolbar' auto
          'middle dock' minmax(0, 1fr)
          / minmax(0, 1fr) clamp(142em / 14, 18cqw, 14em);
      }

      & > [part='toolbar'] {
        height: 8.4em;
      }

      spider-dialog {
        grid-area: middle;
      }

      .dock {
        height: auto;
      }

      .line {
        background: var(--_bar);
      }

      .line > .unsaved {
        grid-area: 2 / 1;
        max-width: none;
      }

      .foot,
      .caption {
        flex-flow: column;
        justify-content: center;
        text-align: center;
      }
    }
  }
`;
