interface ImportMeta {
  readonly env: {
    /** The address of a shared leaderboard. `npm start` sets it; without it, wins stay in the browser. */
    readonly SITE_LEADERBOARD?: string;
  };
}
