// Small positions for the input, host-page and accessibility tests, and checks of what the table shows.
import { layoutOf } from './games.js';
import { press as pressButton } from './api/player.js';
import {
  cardPoint,
  cardsOf,
  columnsOf,
  deepAll,
  expect,
  focusIn,
  keys,
  mouse,
  movePoints,
  openPage,
  pointIn,
  ready,
  settle,
  shownCards,
  until,
} from './browser.js';

export const GAME = '<spider-solitaire></spider-solitaire>';

export { layoutOf };

/** The 5 and 4 of spades in column 0 fit on columns 1 and 3, and a tap takes them to column 3. */
export const SIMPLE = layoutOf('KH 2H | 5S 4S', 'QH | 6H', '3H | 9S', 'JH | 6S', 'KS', 'TH | 8H 7S');
export const MOVE = { from: 0, to: 1, count: 2 };
export const TAPPED = { from: 0, to: 3, count: 2 };

/** Won by putting the ace on the two. */
export const ALMOST_WON = { columns: ['KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S', 'AS'], stock: '' };
export const WINNING_MOVE = { from: 1, to: 0, count: 1 };

/** Lost by the one deal that is left. */
export const ALMOST_LOST = { columns: ['AS 2S 3S 4S 5S | 6S', '7S 8S TS JS | QS'], stock: 'KS 9S' };

/** Chromium aims a touch at what it has last painted. */
export async function painted() {
  for (let frames = 3; frames; frames--) await new Promise(requestAnimationFrame);
}

export async function setUp(game, layout = SIMPLE) {
  await game.newGame({ layout });
  await ready(game);
  await painted();
  // A new game may start to deal only once a frame has given it a size.
  await settle(game);
  return game;
}

/** Opens a page whose first game has this layout. Takes the options of `openPage`, and the game's `attributes`. */
export async function openLayout(layout = SIMPLE, { attributes = '', ...options } = {}) {
  const page = await openPage(options);
  // A game that gets its layout as it joins the page is spared a deal of its own, which takes as long as most tests.
  if (!options.body) page.document.body.innerHTML = `<spider-solitaire ${attributes}></spider-solitaire>`;
  return { page, game: await setUp(page.game, layout) };
}

export const actionsOf = (game) => JSON.parse(JSON.stringify(game.record.actions));

export const shifted = ({ x, y }, right, down = 0) => ({ x: x + right, y: y + down });

/** Starts the drag of a move, and holds the cards over their target. */
export async function hold(game, move = MOVE, pointer = mouse) {
  await settle(game);
  const [from, to] = movePoints(game, move);
  const card = cardsOf(game, move.from).at(-move.count);
  const corner = pointIn(card, 0, 0);
  await pointer.drag(from, to, { drop: false });
  const grip = { x: from.x - corner.x, y: from.y - corner.y };
  const held = { card, from, to, grip };
  await expectUnder(held, to);
  return held;
}

/** The point by which a card was picked up is at the pointer. */
export async function expectUnder({ card, grip }, point) {
  const away = () => Math.hypot(pointIn(card, 0, 0).x + grip.x - point.x, pointIn(card, 0, 0).y + grip.y - point.y);
  await until(() => away() < 2.5, 'the card', 5000).catch(() => undefined);
  expect(away(), 'pixels from the pointer to the held card').to.be.below(2.5);
}

/** Each card of the state is drawn once, in line in its own column, and no stand-in is left over. */
export async function expectAtRest(game) {
  await settle(game);
  const wanted = [...game.state.layout.columns].map((text) => {
    const [down, up = ''] = text.split('|');
    return [...(down.match(/\w\w/g) ?? []).map(() => null), ...(up.match(/\w\w/g) ?? [])];
  });
  expect(shownCards(game)).to.eql(wanted);
  await until(() => !game.shadowRoot.querySelector('[part~=card]'), 'the cards in flight to go');
  columnsOf(game).forEach((column, at) => {
    const home = column.getBoundingClientRect();
    let above = home.top - 1;
    for (const card of cardsOf(game, at)) {
      const { left, top, bottom } = card.getBoundingClientRect();
      expect(left, `the left of a card in column ${at}`).to.be.closeTo(home.left, 1);
      expect(top, `the top of a card in column ${at}`).to.be.within(above, home.bottom);
      expect(bottom).to.be.at.most(home.bottom + 1);
      above = top;
    }
  });
}

/** The columns that have a dashed frame: the mark of a place where cards can go. */
export function markedColumns(game) {
  const isFrame = (element) => getComputedStyle(element).outlineStyle === 'dashed';
  return columnsOf(game).flatMap((column, at) => (deepAll(column, '*').some(isFrame) ? at : []));
}

export const listsOf = (game) => deepAll(game, '[role=listbox]');

export const selectedCards = (game) => deepAll(game, '[aria-selected=true]').map(({ dataset }) => dataset.card);

export const dialogOf = (game) => deepAll(game, 'dialog')[0];

/** What the live region says. */
export const speechOf = (game) => game.shadowRoot.querySelector('[aria-live] > :last-child')?.textContent.trim() ?? '';

/** The option that the focused column points at. */
export function cursorOf(game) {
  const list = focusIn(game.ownerDocument);
  const column = listsOf(game).indexOf(list);
  const option = column < 0 ? undefined : list.querySelector('.cursor');
  return option && { column, card: option.dataset.card, option };
}

/** The name of what has the focus. */
export function focusName(game) {
  const focused = focusIn(game.ownerDocument);
  if (focused.localName === 'dialog') return `dialog ${focused.querySelector('h2').textContent}`;
  return focused.ariaLabel ?? (focused.closest('label') ?? focused).textContent.trim();
}

export async function tabTo(game, name, key = 'Tab') {
  for (let presses = 0; presses < 30; presses++) {
    if (focusName(game).startsWith(name)) return;
    await keys.press(key);
  }
  throw new Error(`${key} never reached "${name}"`);
}

/** Presses a button with the mouse, by way of the menu if it is folded away. */
export async function press(game, name) {
  await pressButton(game, name);
  await settle(game);
}

/** A point of bare table, below a column's cards. */
export const feltPoint = (game, column = 4) => pointIn(columnsOf(game)[column], 0.5, 0.9);

export const tapPoint = (game) => cardPoint(game, 0, -2);
