import { css } from 'lit';

/** The inks of `card-paths.ts`. A path has a dark outline unless its ink says otherwise. */
export const inkStyles = css`
  /* A browser that forces dark colours in spite of "only light" darkens the face, but leaves a large picture as it is. */
  .card .picture {
    fill: light-dark(currentColor, color-mix(in srgb, currentColor 45%, white));
    stroke: #2a2233;
    stroke-width: 0.55;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .red,
  .lips {
    fill: #bd2f33;
  }

  .blue {
    fill: #33599c;
  }

  .gold {
    fill: #ebb844;
  }

  .green {
    fill: #4d8a56;
  }

  .white {
    fill: #fffdf7;
  }

  .steel {
    fill: #d5dbe3;
  }

  .brown {
    fill: #a06a3a;
  }

  .skin {
    fill: #fbe5cc;
  }

  .pupils {
    fill: #2a2233;
  }

  .pips,
  .lips,
  .pupils {
    stroke: none;
  }

  .frame {
    fill: #ebb8441f;
    stroke: #c99a3c;
    stroke-width: 0.8;
  }

  .line,
  .gold-line,
  .legs,
  .pearls,
  .spots,
  .bars {
    fill: none;
  }

  .gold-line {
    stroke: #dcab45;
    stroke-width: 0.8;
  }

  .legs {
    stroke: #fffdf7;
    stroke-width: 1.2;
  }

  .pearls {
    stroke: #ffe9ad;
    stroke-width: 1.9;
    stroke-dasharray: 0 3.1;
  }

  .spots {
    stroke-width: 1.4;
    stroke-dasharray: 0.1 3.5;
  }

  .bars {
    stroke: #ebb844;
    stroke-width: 4;
    stroke-dasharray: 1 1.6;
    stroke-linecap: butt;
  }
`;
