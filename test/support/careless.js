// A beginner who looks one move ahead, moves only whole sequences, and deals when nothing catches their eye.
import { sequenceLength } from '../../src/engine/cards.js';
import { deal } from '../../src/engine/deal.js';
import { legalActions, play } from '../../src/engine/rules.js';

function worthOf({ columns, stock }, action) {
  if (action === 'deal') return 1;
  const { cards, down } = columns[action.from];
  if (action.count < sequenceLength(columns[action.from])) return 0;
  const [head, base] = [cards.at(-action.count), columns[action.to].cards.at(-1)];
  const under = cards.length - action.count > down ? cards.at(-action.count - 1) : undefined;
  if (!base) return action.count < cards.length && (stock.length || under?.rank !== head.rank + 1) ? 2 : 0;
  if (under?.rank === head.rank + 1) return base.suit === head.suit && under.suit !== head.suit ? 4 : 0;
  return 3 + (base.suit === head.suit) + (under ? 0 : 2);
}

/** The record of a game up to where this player stops, and its positions. */
export function carelessGame(suits, seed) {
  const origin = { variant: 'spider', suits, seed };
  const [line, actions] = [[deal(origin)], []];
  while (actions.length < 400) {
    const position = line.at(-1);
    const [action] = legalActions(position).sort((a, b) => worthOf(position, b) - worthOf(position, a));
    if (!action || !worthOf(position, action)) break;
    actions.push(action);
    line.push(play(position, action).position);
  }
  const counters = { seconds: 300, undos: 0, hints: 0, assisted: false };
  return { line, record: { v: 1, id: `careless-${suits}-${seed}`, ...origin, actions, ...counters } };
}
