export const chanceOf = (odds: number): number => 1 / (1 + Math.exp(-odds));
