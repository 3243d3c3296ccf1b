// Fits the corrections that turn the network's log odds into the chance that the hints win.
import { KINDS_OF_TABLE, weighTerms } from '../../src/solver/analysis/correction-terms.js';
import type { HintedGame } from './first-hints.js';
import { chanceOf } from './logistic.js';

/** This leaves the odds as they are. A weight strays from it by about its leeway, unless many games say otherwise. */
const NO_CORRECTION = [1, 0, 0];
const LEEWAYS = [0.15, 0.3, 0.07];
/** The estimates of one game share its result, so it takes about this many of them to tell as much as one more game. */
const ESTIMATES_PER_RESULT = 15;
const PASSES = 100;

/** A logistic regression, by Newton's method on one weight at a time. */
function fit(samples: { terms: number[]; won: boolean }[]): number[] {
  const correction = [...NO_CORRECTION];
  for (let pass = 0; pass < PASSES; pass++) {
    LEEWAYS.forEach((leeway, index) => {
      let curvature = ESTIMATES_PER_RESULT / leeway ** 2;
      let slope = curvature * (correction[index] - NO_CORRECTION[index]);
      for (const { terms, won } of samples) {
        const chance = chanceOf(weighTerms(correction, terms));
        slope += (chance - Number(won)) * terms[index];
        curvature += chance * (1 - chance) * terms[index] ** 2;
      }
      correction[index] -= slope / curvature;
    });
  }
  return correction.map((weight) => Number(weight.toFixed(2)));
}

export function fitCorrections(games: HintedGame[]): number[][] {
  const samples = games.flatMap(({ won, estimates }) => estimates.map((estimate) => ({ ...estimate, won })));
  return Array.from({ length: KINDS_OF_TABLE }, (_, kind) => fit(samples.filter((sample) => sample.kind === kind)));
}
