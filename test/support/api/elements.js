// Putting games in a page.
import { openGame } from '../browser.js';

export async function openLayout(layout, attributes = '', options = {}) {
  const page = await openGame(`seed="1" ${attributes}`, options);
  await page.game.newGame({ layout });
  await page.game.updateComplete;
  return page;
}

/** A game that is not yet in the page, with these properties set. */
export const createGame = (page, properties) =>
  Object.assign(page.document.createElement('spider-solitaire'), properties);

export async function addGame(page, properties) {
  const game = page.document.body.appendChild(createGame(page, properties));
  await game.updateComplete;
  return game;
}

/** Sets properties, and waits for whatever they cause. */
export async function change(game, properties) {
  await Object.assign(game, properties).updateComplete;
}
