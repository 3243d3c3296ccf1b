import { css } from 'lit';

export const calendarStyles = css`
  .calendar .field {
    flex-wrap: nowrap;
    min-height: 2.6em;
  }

  .calendar h3 {
    display: grid;
    justify-items: center;
    line-height: 1.25;
    text-align: center;
  }

  .calendar h3 small {
    padding: 0.1em 0.7em;
    border-radius: 1em;
    font-size: 0.8em;
  }

  .calendar:dir(rtl) .field svg {
    scale: -1 1;
  }

  .month {
    table-layout: fixed;
  }

  .month th,
  .month td {
    height: 2.25em;
    padding: 0;
    border: 0;
    text-align: center;
  }

  .month th {
    height: 1.8em;
  }

  .day,
  .month button.day {
    position: relative;
    display: inline-grid;
    place-items: center;
    width: 2.1em;
    min-width: 0;
    max-width: 100%;
    height: 2.1em;
    min-height: 0;
    padding: 0;
    border: 2px solid transparent;
    border-radius: 50%;
    background: none;
    font-weight: inherit;
  }

  .month button.day:disabled {
    opacity: 0.4;
  }

  .month button.day:hover:enabled {
    box-shadow: 0 0 0 2px #8886;
  }

  .month button.day[aria-current] {
    font-weight: 800;
    text-decoration: underline 2px;
    text-underline-offset: 0.15em;
  }

  .day.dayWon,
  .month button.dayWon {
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 600;
    forced-color-adjust: none;
  }

  .day.dayWonLate,
  .month button.dayWonLate {
    border-color: var(--_accent);
    background: var(--_tint);
  }

  .day.dayUnderWay,
  .month button.dayUnderWay {
    border: 2px dotted;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.1em 1em;
    font-size: 0.86em;
  }

  .legend .day {
    width: 1em;
    height: 1em;
    margin-inline-end: 0.3em;
    vertical-align: -0.15em;
  }

  @media (forced-colors: active) {
    .month button.day:not(.dayWon, .dayWonLate, .dayUnderWay) {
      border-color: Canvas;
    }
  }
`;
