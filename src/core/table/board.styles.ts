import { css } from 'lit';

export const boardStyles = css`
  spider-solitaire-board {
    position: absolute;
    inset: 0;
    direction: ltr;
    /* On iOS only this keeps two quick taps on a card from zooming the page. */
    touch-action: manipulation;
    --_radius: var(--spider-card-radius, calc(var(--_width) * 0.09));
  }

  spider-solitaire-board[read-only] {
    --_grab: default;
  }

  /* No script runs when a page is laid out for paper, so the screen's layout is scaled to fit. The perspective divides
     one length by the other, which calc() can't do in every browser. */
  @media print {
    :has(> spider-solitaire-board) {
      container-type: size;
    }

    spider-solitaire-board {
      --_fit: min(100cqw, 100cqh * var(--_aspect));
      width: var(--_board-width);
      aspect-ratio: var(--_aspect);
      inset: 0 auto auto calc(50cqw - var(--_fit) / 2);
      transform: perspective(var(--_fit)) translateZ(calc(var(--_fit) - var(--_board-width)));
      transform-origin: 0 0;
    }
  }

  spider-solitaire-board > [hidden] {
    display: none;
  }

  .ghosts {
    pointer-events: none;
  }
`;
