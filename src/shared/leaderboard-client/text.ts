export const text = {
  name: 'Name',
  noWins: 'No wins yet.',

  // Only <spider-standings> shows these.
  standingsDay: 'Today',
  standingsWeek: 'This week',
  standingsMonth: 'This month',
  standingsAll: 'All time',
  standingsPlace: 'Place',
  standingsDays: 'Days',
  standingsNone: 'There is no shared leaderboard here.',
  standingsDown: 'The leaderboard is not answering.',
  standingsRefused: 'The leaderboard refused this table: {error}',
};

declare module '../../core/i18n/strings.js' {
  interface Texts {
    leaderboardClient: keyof typeof text;
  }
}
