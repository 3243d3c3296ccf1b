import { css } from 'lit';

export const boardStyles = css`
  spider-solitaire-board {
    position: absolute;
    inset: 0;
    direction: ltr;
    --_radius: var(--spider-card-radius, calc(var(--_width) * 0.09));
  }

  spider-solitaire-board[read-only] {
    --_grab: default;
  }

  .ghosts {
    pointer-events: none;
  }
`;
