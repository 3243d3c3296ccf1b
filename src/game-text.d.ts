/** build/game-text.ts provides this module. */
declare module 'virtual:game-text' {
  /** For each of the game's languages, its text for the `GAME_KEYS` of the element that imports this. */
  export const gameText: Record<string, object>;
}
