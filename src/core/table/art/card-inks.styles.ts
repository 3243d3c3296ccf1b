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

  .ink-red,
  .ink-lips {
    fill: #bd2f33;
  }

  .ink-blue {
    fill: #33599c;
  }

  .ink-gold {
    fill: #ebb844;
  }

  .ink-green {
    fill: #4d8a56;
  }

  .ink-white {
    fill: #fffdf7;
  }

  .ink-steel {
    fill: #d5dbe3;
  }

  .ink-brown {
    fill: #a06a3a;
  }

  .ink-skin {
    fill: #fbe5cc;
  }

  .ink-pupils {
    fill: #2a2233;
  }

  .ink-pips,
  .ink-lips,
  .ink-pupils {
    stroke: none;
  }

  .ink-frame {
    fill: #ebb8441f;
    stroke: #c99a3c;
    stroke-width: 0.8;
  }

  .ink-line,
  .ink-gold-line,
  .ink-threads,
  .ink-rank,
  .ink-legs,
  .ink-pearls,
  .ink-spots,
  .ink-bars {
    fill: none;
  }

  .ink-gold-line {
    stroke: #dcab45;
    stroke-width: 0.8;
  }

  .ink-rank {
    stroke: currentColor;
    stroke-width: 1.8;
  }

  .ink-threads {
    stroke: #dcab45;
    stroke-width: 0.4;
  }

  .ink-legs {
    stroke: #fffdf7;
    stroke-width: 1.2;
  }

  .ink-pearls {
    stroke: #ffe9ad;
    stroke-width: 1.9;
    stroke-dasharray: 0 3.1;
  }

  .ink-spots {
    stroke-width: 1.4;
    stroke-dasharray: 0.1 3.5;
  }

  .ink-bars {
    stroke: #ebb844;
    stroke-width: 4;
    stroke-dasharray: 1 1.6;
    stroke-linecap: butt;
  }
`;
