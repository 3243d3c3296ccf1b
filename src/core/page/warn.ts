/** Tells the page's author of something that they should change. */
export const warn = (text: string, tag = 'spider-solitaire'): void => console.warn(`<${tag}> ${text}`);

export const warnOfBadValue = (problem: string, tag?: string): void => warn(`${problem}. Using the default.`, tag);
