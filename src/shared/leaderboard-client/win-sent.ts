/** Fires on the document once a shared leaderboard has taken a win. Standings from another script listen for it. */
export const WIN_SENT = 'spider-solitaire-sent';
