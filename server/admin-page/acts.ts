import { isWin, type Api, type Row } from './api.js';

/** Something that a moderator can do to a win or its player, after a question. */
export interface Act {
  label: string;
  question: string;
  consequence: string;
  yes: string;
  /** What the moderator is told afterwards. */
  news: string;
  run(api: Api): Promise<unknown>;
}

export function actsOn(row: Row): Act[] {
  const { player, banned } = row;
  const ban: Act = {
    label: 'Ban player',
    question: 'Ban this player?',
    consequence: 'Their wins leave every public table and the export. You can lift the ban later.',
    yes: 'Yes, ban',
    news: 'The player is banned.',
    run: (api) => api.change(player, { banned: true }),
  };
  const lift: Act = {
    label: 'Lift ban',
    question: 'Lift this player’s ban?',
    consequence: 'Their wins return to the public tables.',
    yes: 'Yes, lift it',
    news: 'The ban is lifted.',
    run: (api) => api.change(player, { banned: false }),
  };
  const erase: Act = {
    label: 'Erase player',
    question: 'Erase this player for good?',
    consequence: 'Their name and all their wins, on every board, are deleted, and so is any ban. This can’t be undone.',
    yes: 'Yes, erase',
    news: 'The player is erased.',
    run: (api) => api.erase(player),
  };
  const onPlayer = [banned ? lift : ban, erase];
  if (!isWin(row)) return onPlayer;
  const remove: Act = {
    label: 'Remove win',
    question: 'Remove this win for good?',
    consequence: 'The player’s other wins stay. This can’t be undone.',
    yes: 'Yes, remove',
    news: 'The win is removed.',
    run: (api) => api.removeWin(row.id),
  };
  return [remove, ...onPlayer];
}
