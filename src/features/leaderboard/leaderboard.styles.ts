import { css } from 'lit';

export const leaderboardStyles = css`
  .ranking {
    container-type: inline-size;
  }

  .ranking tr > * {
    white-space: nowrap;
  }

  .ranking tr > :first-child {
    padding-inline-end: 0.4em;
  }

  /* The names get all the room that the figures leave, and only a word wider than that is broken. */
  .ranking .name {
    width: 100%;
    max-width: 0;
    white-space: normal;
    overflow-wrap: break-word;
  }

  .ranking small {
    font-weight: 400;
    white-space: nowrap;
  }

  .star .icon {
    width: 1.1em;
    height: 1.1em;
    fill: var(--_accent);
    stroke-width: 1;
    vertical-align: -0.15em;
  }

  .pickers > .clean-filter {
    display: flex;
    flex: 0 1 auto;
    align-items: center;
    gap: 0.4em;
    min-height: 2em;
    cursor: pointer;
  }

  .name-entry .text-entry {
    display: contents;
  }

  .name-entry .text-entry label {
    flex: 100%;
  }

  .name-entry button {
    flex: auto;
  }

  .name-entry .note {
    flex: 100%;
    font-size: 0.86em;
  }

  spider-solitaire-remove-wins {
    display: grid;
    gap: 0.6em;
  }

  spider-solitaire-remove-wins > button {
    justify-self: center;
    background: none;
    font-weight: 400;
    text-decoration: underline;
  }

  /* In a narrow table the lesser figures give way to the names. */
  @container (max-width: 24em) {
    .ranking .moves {
      display: none;
    }
  }

  @container (max-width: 19.5em) {
    .ranking .time {
      display: none;
    }
  }
`;
