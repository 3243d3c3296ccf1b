/** Tells the page's author of a bad attribute or property. */
export function warnOfBadValue(problem: string, tag = 'spider-solitaire'): void {
  console.warn(`<${tag}> ${problem}. Using the default.`);
}
