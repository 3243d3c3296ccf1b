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
  whatIsPublic: 'Anyone can see the name, with this win’s score, moves, time and date.',
  badName: 'A name has 1 to 24 characters.',
  send: 'Send',
  sendAs: 'Send as {name}',
  decline: 'No thanks',
  sending: 'Sending…',
  place: 'Place {n} on the leaderboard.',
  placeOfAll: 'Place {n} among all wins. The table shows each player’s best.',
  whichWin: 'Deal {seed}, won with {score} points. {status}',
  whichDayWin: 'The deal of {day}, won with {score} points. {status}',
  missedDay: 'The leaderboard has this win, but it came too early or too late to count for its day.',
  signInToSend: 'Sign in to put this win on the leaderboard.',
  isItYours: 'Is this win yours?',
  sendLater: 'The leaderboard is not answering. Your win is kept, and will be sent later.',
  sendRefused: 'The leaderboard refused this win: {error}',
  keepPageOpen: 'The leaderboard is not answering, and your win can’t be saved. Keep this page open until it is sent.',

  // Removing wins
  removeWins: 'Remove my wins',
  confirmRemoveWins: 'Take your name and all your wins off this site’s leaderboards for good? Your statistics stay.',
  yesRemove: 'Yes, remove them',
  winsRemoved: 'Wins removed from the leaderboard: {n}.',
  signInToRemove: 'Sign in to remove your wins.',
  notRemoved: 'The leaderboard did not confirm that your wins are removed. Try again later.',
};

declare module '../../core/i18n/strings.js' {
  interface Texts {
    leaderboard: keyof typeof text;
  }
}
