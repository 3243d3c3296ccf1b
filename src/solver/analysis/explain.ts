import type { Work } from '../search/work.js';
import type { Explanation, Point } from './analysis-types.js';
import { blocked, coveredNeed, fatalCost, lastOfRank, leftCovered, spentSpace, wrongSuit } from './costs.js';
import { showsCard, type PlayedLine } from './lines.js';
import { missedCard, missedJoin, missedRun, missedSpace, otherCard } from './missed-gains.js';
import { baseOf, joinsOf, movesOf, pilesAfter, spacesOf, stepsOf, type Comparison } from './piles.js';
import { FINDABLE_MOVES } from './short-ways.js';

export interface ChoiceLines {
  played: PlayedLine;
  /** The played line as the hints finish it, which is longer only if the game stops before the next card. */
  finished: PlayedLine;
  better: PlayedLine;
  /** If the choice lost the game, this is the index of the played action after which the chance is 0. */
  lostAt?: number;
}

const deals = ({ actions }: PlayedLine): boolean => actions.at(-1) === 'deal';

const compare = (played: PlayedLine, { better, lostAt }: ChoiceLines): Comparison => ({
  start: pilesAfter(played, 0),
  played: pilesAfter(played),
  better: pilesAfter(better),
  canGoOn: !deals(played) && lostAt === undefined,
  hasDeal: deals(played) || deals(better),
});

/** Gives all that a played line cost or missed beside the better one, the weightiest first. */
function* causesOf(played: PlayedLine, lines: ChoiceLines): Work<Point[]> {
  const tables = compare(played, lines);
  return [
    yield* missedRun(tables),
    yield* missedCard(tables),
    yield* missedSpace(tables),
    spentSpace(tables, stepsOf(played)),
    coveredNeed(tables),
    wrongSuit(tables),
    missedJoin(tables),
    lastOfRank(tables),
    blocked(tables),
  ].filter((cause) => cause !== undefined);
}

function* causeOf(lines: ChoiceLines): Work<Point | undefined> {
  const { played, finished, better, lostAt } = lines;
  const causes = yield* causesOf(played, lines);
  if (lostAt !== undefined) {
    // Once a card has been shown, luck has had its part, and no one move is to blame.
    const isByMove = !showsCard(played.positions[0], played.positions[lostAt + 1]);
    const tables = compare(played, lines);
    const costs = stepsOf(played).map((step) => fatalCost(tables, step, stepsOf(better)));
    const fatal = isByMove ? costs[lostAt] : undefined;
    return fatal ?? causes[0] ?? otherCard(tables) ?? costs.findLast(Boolean) ?? leftCovered(tables);
  }
  if (finished.actions.length === played.actions.length) return causes[0];
  // A game that stops before the next card has not missed what it could still do.
  const lasting = (yield* causesOf(finished, lines)).map(({ kind }) => kind);
  return causes.find(({ kind }) => lasting.includes(kind));
}

/** This is the first space or join that the better moves gain, if that is near, and otherwise their first new move. */
function firstIdea({ played, better }: ChoiceLines): Point {
  const [start, own] = [pilesAfter(better, 0), pilesAfter(played)];
  const steps = stepsOf(better).slice(0, FINDABLE_MOVES);
  if (!steps.length) return { kind: 'start-dealing' };
  const gains = steps.flatMap(({ card, base, before, after }): Point[] => {
    const isOwnColumn = [start, before].every(({ piles }) => piles.some(({ down, up }) => !down && up[0] === card));
    if (isOwnColumn && spacesOf(after) > spacesOf(start)) return [{ kind: 'start-emptying', card }];
    const isJoin = base?.suit === card.suit && baseOf(start, card) !== base && joinsOf(after) > joinsOf(start);
    return isJoin ? [{ kind: 'start-onto', card, base }] : [];
  });
  const moves = steps.flatMap(({ card, base }): Point[] => (base ? [{ kind: 'start-onto', card, base }] : []));
  const unplayed = [...gains, ...moves].find(
    (idea) => idea.kind !== 'start-onto' || baseOf(own, idea.card) !== idea.base,
  );
  // A move into a space is only a means, so even a move that the player made too says more.
  return unplayed ?? gains[0] ?? moves[0] ?? { kind: 'start-into', card: steps[0].card };
}

/** Names what a choice cost or missed by cards that the player could see, if anything plain sets the two lines apart. */
export function* explain(lines: ChoiceLines): Work<Explanation | undefined> {
  const cause = yield* causeOf(lines);
  if (!cause) return undefined;
  const isCounted = 'moves' in cause && cause.moves !== undefined;
  const needsIdea = cause.kind === 'left-covered' || (!isCounted && movesOf(lines.better) > FINDABLE_MOVES);
  return needsIdea ? { cause, idea: firstIdea(lines) } : { cause };
}
