import { text as sharedText } from '../../shared/leaderboard-client/text.js';

export const text = {
  ...sharedText,
  you: 'You',
  thisDeal: 'This deal',
  thisDay: 'This day',
  allDeals: 'All deals',
  boardDown: 'The shared leaderboard is not answering. These are your own wins.',

  // Sending a win
  namePrompt: 'Your name for the leaderboard',
  badName: 'A name has 1 to 24 characters.',
  send: 'Send',
  decline: 'No thanks',
  sending: 'Sending…',
  place: 'Place {n} on the leaderboard.',
  placeOfAll: 'Place {n} among all wins. The table shows each player’s best.',
  whichWin: 'Deal {seed}, won with {score} points. {status}',
  sendLater: 'The leaderboard is not answering. Your win is kept, and will be sent later.',
  sendRefused: 'The leaderboard refused this win: {error}',
  keepPageOpen: 'The leaderboard is not answering, and your win can’t be saved. Keep this page open until it is sent.',
};

declare module '../../core/i18n/strings.js' {
  interface Texts {
    leaderboard: keyof typeof text;
  }
}
