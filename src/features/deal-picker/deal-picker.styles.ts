import { css } from 'lit';

export const dealPickerStyles = css`
  /* The five levels need the wider half. */
  @container (min-width: 560px) {
    .backdrop dialog:has(spider-solitaire-deal-picker > .halves:not([hidden])) {
      width: 48em;
    }

    spider-solitaire-deal-picker .halves {
      grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
    }
  }

  .progress {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1em;
  }

  .today {
    gap: 0.45em;
    padding: 0.7em;
    border-radius: 0.9em;
    background: var(--_tint);
    text-align: center;
  }

  .today .primary {
    min-height: 2.8em;
    font-size: 1.08em;
  }

  .small-print {
    font-size: 0.86em;
  }

  spider-solitaire-deal-picker summary {
    font-weight: 600;
  }

  spider-solitaire-deal-picker .choices span {
    padding-inline: 0.35em;
  }

  spider-solitaire-deal-picker details > .stack {
    margin-bottom: 0.4em;
  }

  .group {
    gap: 0.35em;
  }
`;
