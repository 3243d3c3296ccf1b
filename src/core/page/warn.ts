/** Tells the page's author of a bad attribute or property. */
export function warnOfBadValue(problem: string): void {
  console.warn(`<spider-solitaire> ${problem}. Using the default.`);
}
