import { mouse } from './input.js';
import { toWindowPoint } from './points.js';
import { until } from './session.js';
import { cardsOf, columnsOf, deepAll, dragPath, gripOf, settle, stockOf } from './table.js';

const inWindow = (game, point) => toWindowPoint(point, game.ownerDocument.defaultView);

/** Waits for a game to be upgraded, dealt and at rest, and returns it. */
export async function ready(game) {
  await until(() => game.state, 'the game to be dealt');
  await settle(game);
  return game;
}

export const partsOf = (game, name) => deepAll(game, `[part~="${name}"]`);

export const messageOf = (game) => partsOf(game, 'message')[0]?.textContent.trim() ?? '';

/** The shown button whose label or text is this, or matches it. */
export function buttonOf(game, name) {
  const matches = (text) => (typeof name === 'string' ? text.toLowerCase() === name.toLowerCase() : name.test(text));
  const shown = deepAll(game, 'button').filter((button) => button.checkVisibility({ visibilityProperty: true }));
  return shown.findLast((button) => [button.ariaLabel ?? '', button.textContent.trim()].some(matches));
}

/** The focused element, however deep in shadow roots. */
export function focusIn({ activeElement }) {
  return (activeElement?.shadowRoot && focusIn(activeElement.shadowRoot)) ?? activeElement;
}

/** The cards as drawn: for each column the codes, with null for a face-down card. */
export const shownCards = (game) =>
  columnsOf(game).map((_, column) => cardsOf(game, column).map((card) => card.dataset.card ?? null));

/** Where to press a card: the last one unless told. */
export const cardPoint = (game, column, index = -1) => inWindow(game, gripOf(game, column, index));

/** The start and the end of the drag that makes a move. */
export const movePoints = (game, move) => dragPath(game, move).map((point) => inWindow(game, point));

export async function tapCard(game, column, index = -1, { pointer = mouse } = {}) {
  await settle(game);
  await pointer.click(cardPoint(game, column, index));
  await game.updateComplete;
}

/** Drags a move, or taps the stock for 'deal'. Takes a `pointer` (mouse, touch or pen) and its drag options. */
export async function dragAction(game, action, { pointer = mouse, ...options } = {}) {
  await settle(game);
  if (action === 'deal') await pointer.click(stockOf(game));
  else await pointer.drag(...movePoints(game, action), options);
  await game.updateComplete;
}

/** Drags each action in turn, and throws at the first that doesn't become the game's next move. */
export async function dragActions(game, actions, options) {
  const text = (action) => (action === 'deal' ? action : `${action?.count} from ${action?.from} to ${action?.to}`);
  for (const [index, action] of actions.entries()) {
    const before = game.state.moves;
    await dragAction(game, action, options);
    const made = game.record.actions.slice(before).map(text).join(', ');
    if (made !== text(action)) throw new Error(`Action ${index} (${text(action)}) made: ${made || 'nothing'}`);
  }
}

/** 'deals' or 'rules' from test/cases, or 'wins' from data. */
export async function loadCases(name) {
  const text = await (await fetch(name === 'wins' ? '/data/wins.jsonl' : `/test/cases/${name}.json`)).text();
  return JSON.parse(name === 'wins' ? `[${text.trim().split('\n')}]` : text);
}
