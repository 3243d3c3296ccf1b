// Reading the table through the documented shadow DOM. site.js sends the source of these functions to its pages.

/** Every match below an element or root, through all shadow roots. */
export function deepAll(root, selector) {
  const inside = [...(root.shadowRoot ? deepAll(root.shadowRoot, selector) : [])];
  for (const element of root.querySelectorAll('*')) {
    if (element.matches(selector)) inside.push(element);
    if (element.shadowRoot) inside.push(...deepAll(element.shadowRoot, selector));
  }
  return inside;
}

export function columnsOf(game) {
  return [...game.shadowRoot.querySelectorAll('spider-column')];
}

export function cardsOf(game, column) {
  return [...columnsOf(game)[column].shadowRoot.querySelectorAll('[part~=card]')];
}

export function stockOf(game) {
  return game.shadowRoot.querySelector('spider-stock').shadowRoot.querySelector('button');
}

/** Waits until the game is drawn, and jumps its animations to their end. */
export async function settle(game) {
  for (let round = 0; round < 20; round++) {
    await game.updateComplete;
    const running = [game, ...deepAll(game, '*')]
      .flatMap((element) => element.shadowRoot?.getAnimations() ?? [])
      .filter(({ playState, effect }) => playState === 'running' && effect.getComputedTiming().endTime < Infinity);
    if (!running.length) return;
    for (const animation of running) animation.finish();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** The middle of a card's uncovered strip, in its own document. A negative index counts from the column's end. */
export function gripOf(game, column, index) {
  const cards = cardsOf(game, column);
  const card = cards.at(index);
  if (!card) throw new Error(`Column ${column} has no card ${index}`);
  const { left, top, width, height } = card.getBoundingClientRect();
  const next = cards[cards.indexOf(card) + 1];
  const strip = next ? next.getBoundingClientRect().top - top : height / 2;
  return { x: left + width / 2, y: top + strip / 2 };
}

/** Where a move's drag starts, and where it ends with the card over the end of the target column. */
export function dragPath(game, { from, to, count }) {
  const start = gripOf(game, from, -count);
  const held = cardsOf(game, from).at(-count).getBoundingClientRect();
  const target = (cardsOf(game, to).at(-1) ?? columnsOf(game)[to]).getBoundingClientRect();
  return [start, { x: target.left + target.width / 2, y: target.top + start.y - held.top }];
}
