// What can be told of a route before any search. Every step but one can be taken back, so the cards that can move stay
// the same ones, and a rank has a free card to go on either always, or only while one of its cards is in a space.
import { cardCode, continuesSequence } from './cards.js';
import type { Card, Column } from './types.js';

/** How many first cards of a column must stay, since one of them could never be laid on the card under it again. */
export const fixedCards = ({ cards, down }: Column): number =>
  cards.findLastIndex((card, at) => at < down || (at > 0 && (at === down || cards[at - 1].rank !== card.rank + 1))) + 1;

const freeHolders = (columns: readonly Column[], rank: number): number =>
  columns.filter(({ cards, down }) => cards.length > down && cards[cards.length - 1].rank === rank + 1).length;

/**
 * The ranks that are worth moving: those that must move, those that can make a space, and those that lie on a card of
 * such a rank, down to the last change of suit. `settled` says how many first cards of each column lie as in the goal.
 */
export function usefulRanks(start: readonly Column[], goal: readonly Column[], settled: number[]): Set<number> {
  const floors = goal.map(fixedCards);
  const ranks = new Set<number>();
  start.forEach(({ cards }, column) => {
    for (const { rank } of cards.slice(settled[column])) ranks.add(rank);
    const rank = floors[column] ? undefined : cards.at(0)?.rank;
    if (rank && freeHolders([...start, ...goal], rank)) ranks.add(rank);
  });
  // The loop also reaches the ranks that it adds.
  for (const rank of ranks) {
    start.forEach(({ cards }, column) => {
      const head = cards.findIndex((card, at) => at >= floors[column] && card.rank === rank);
      const lastBreak = cards.findLastIndex((card, at) => at > 0 && card.suit !== cards[at - 1].suit);
      if (head >= 0) for (const card of cards.slice(head, lastBreak + 1)) ranks.add(card.rank);
    });
  }
  return ranks;
}

/** Whether these cards could ever leave their places. It errs only towards yes, and spares most hopeless searches. */
export function mayMove(columns: readonly Column[], wanted: readonly Card[]): boolean {
  const loose = columns.flatMap((column) => column.cards.slice(fixedCards(column)));
  const cardOn = new Map(columns.flatMap(({ cards }) => cards.map((card, at) => [card, cards.at(at + 1)])));
  /** The first cards of the columns that have been emptied, each of which has used up a free card. */
  const rehomed: Card[] = [];
  const answers = new Map<string, boolean>();
  let spaces = columns.filter(({ cards }) => !cards.length).length;
  const hasHolder = (rank: number): boolean =>
    freeHolders(columns, rank) > rehomed.filter((card) => card.rank === rank).length;

  const canMove = (card: Card): boolean => canBeSuited(card, hasHolder(card.rank) ? spaces : spaces - 1);

  /** Whether all that lies on the card can come to be of its suit, with no more than `spare` spaces left filled. */
  function canBeSuited(card: Card, spare: number): boolean {
    const next = cardOn.get(card);
    if (spare < 0 || !next) return spare >= 0;
    const question = `${card.id} ${spare} ${spaces}`;
    const fits = (other: Card): boolean => continuesSequence(card, other) && canBeSuited(other, spare);
    const mayLeave = (): boolean => spare > 0 || hasHolder(next.rank) || loose.some(fits);
    const answer = answers.get(question) ?? (fits(next) || (mayLeave() && canMove(next)));
    answers.set(question, answer);
    return answer;
  }

  const firsts = columns.flatMap((column) => (fixedCards(column) ? [] : column.cards.slice(0, 1)));
  const makesSpace = (card: Card): boolean => !rehomed.includes(card) && hasHolder(card.rank) && canMove(card);
  for (let card; (card = firsts.find(makesSpace)); spaces++) rehomed.push(card);

  /** A card may also be carried off by the one under it, if that has a twin to take its place. */
  function canLeave(card: Card): boolean {
    const under = loose.find((other) => cardOn.get(other) === card && continuesSequence(other, card));
    const hasTwin = !!under && loose.some((other) => other !== under && cardCode(other) === cardCode(under));
    return canMove(card) || (hasTwin && canLeave(under));
  }
  return wanted.every(canLeave);
}
