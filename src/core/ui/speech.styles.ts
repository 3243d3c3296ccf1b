import { css } from 'lit';

/** Only a screen reader meets this text. */
export const speechStyles = css`
  .speech {
    position: absolute;
    width: 1px;
    height: 1px;
    contain: strict;
    white-space: nowrap;
    clip-path: inset(50%);
  }
`;
