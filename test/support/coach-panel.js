// What a player reads and presses in the coach's panel.
import { buttonOf, deepAll, press, until } from './api.js';

export const panelOf = (game) => deepAll(game, 'spider-review')[0];

export const scrubberOf = (game) => deepAll(game, 'input[type=range]')[0];

export const panelText = (game) =>
  panelOf(game)?.shadowRoot.querySelector('section')?.innerText.replace(/\s+/g, ' ') ?? '';

export async function untilPanel(game, wanted) {
  const matches = () => (typeof wanted === 'string' ? panelText(game).includes(wanted) : wanted.test(panelText(game)));
  await until(matches, 'the panel', 90_000).catch(() =>
    Promise.reject(new Error(`Waited for "${wanted}", but the panel reads "${panelText(game)}"`)),
  );
  return panelText(game);
}

/** Goes on to the review, where the panel first says what that costs. */
export async function passStart(game) {
  await until(() => panelText(game), 'the panel');
  if (buttonOf(game, /^Review the game/)) await press(game, /^Review the game/);
}

/** Asks "Can I still win?" of the live game, and presses these buttons once the search has ended. */
export async function askSolver(game, ...names) {
  game.command('solver');
  await press(game, /^Can I still win/);
  if (!names.length) return;
  await until(() => buttonOf(game, 'Show me') && !buttonOf(game, 'Cancel'), 'the search to end', 30_000);
  await press(game, ...names);
}

/** The buttons of the costliest choices, once the analysis has ended. */
export async function choicesOf(game) {
  await passStart(game);
  await untilPanel(game, 'The cards were');
  return deepAll(panelOf(game), 'li button');
}

/** The record of a careless two-suit game, as far as its first actions. */
export async function casualRecord(moves) {
  const lines = (await (await fetch('/test/cases/casual.jsonl')).text()).trim().split('\n');
  const { variant, suits, seed, actions } = lines.map((line) => JSON.parse(line)).find((game) => game.suits === 2);
  const counters = { seconds: 60, undos: 0, hints: 0, assisted: false };
  return { v: 1, id: 'casual', variant, suits, seed, actions: actions.slice(0, moves), ...counters };
}
