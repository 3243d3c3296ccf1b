const randomWords = (count: number): number[] => [...crypto.getRandomValues(new Uint32Array(count))];

// `randomUUID` is missing on pages served over plain HTTP.
export const randomId = (): string =>
  randomWords(3)
    .map((word) => word.toString(36).padStart(7, '0'))
    .join('');

/** Six digits at most, so that the number is easy to pass on. */
export const randomDealNumber = (): number => (randomWords(1)[0] % 999_999) + 1;
