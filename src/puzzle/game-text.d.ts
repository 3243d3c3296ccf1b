/** scripts/build-game-text.ts provides this module. */
declare module 'virtual:game-text' {
  /** For each of the game's languages, its text for `GAME_KEYS`. */
  export const gameText: Record<string, object>;
}
