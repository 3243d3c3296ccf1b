// A rising list of numbers is written as a character for each step from one number to the next.

/** The characters of the steps from 1 up. Letters come first, since they compress best beside code. */
const STEPS = 'etnrsiaolcdhupmfgbvywkxjqzETNRSIAOLCDHUPMFGBVYWKXJQZ';
/** This adds the longest step to the one that follows. */
const LONG_STEP = '.';

export function packNumbers(numbers: number[]): string {
  const gaps = numbers.map((number, index) => number - (numbers[index - 1] ?? 0) - 1);
  return gaps.map((gap) => LONG_STEP.repeat(Math.floor(gap / STEPS.length)) + STEPS[gap % STEPS.length]).join('');
}

export function unpackNumbers(text: string): number[] {
  const numbers: number[] = [];
  let number = 0;
  for (const character of text) {
    if (character === LONG_STEP) number += STEPS.length;
    else numbers.push((number += STEPS.indexOf(character) + 1));
  }
  return numbers;
}
