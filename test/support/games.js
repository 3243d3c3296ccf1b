// Small tables and quick wins, for tests in Node and in a browser.

export const move = (from, to, count = 1) => ({ from, to, count });

/** A layout with these columns, whose stock has the cards that make their suits whole. */
export function layoutOf(...columns) {
  const cards = columns.join(' ').match(/\w\w/g);
  const copies = (code) => cards.filter((card) => card === code).length;
  const stock = [...'SHDC'].flatMap((suit) => {
    const codes = [...'A23456789TJQK'].map((rank) => rank + suit);
    const packs = Math.max(...codes.map(copies));
    return codes.flatMap((code) => Array(packs - copies(code)).fill(code));
  });
  return { columns, stock: stock.join(' ') };
}

/** `LAST_MOVE` wins it. */
export const NEARLY_WON = { columns: ['| KS QS JS TS 9S 8S 7S 6S', '| 5S 4S 3S 2S AS'], stock: '' };
export const LAST_MOVE = move(1, 0, 5);

/** A deal loses it. */
export const NEARLY_LOST = { columns: ['AS 3S 4S 6S 7S 8S TS JS QS | 9S', '| 2S'], stock: 'KS 5S' };

/** A deal completes both runs, and wins it. */
export const TWO_RUNS = {
  columns: ['| KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S', '| KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H'],
  stock: 'AS AH',
};

/** `LAST_MOVE` completes one run of two. */
export const ONE_RUN = {
  columns: [...NEARLY_WON.columns, '| KH QH JH TH 9H 8H 7H 6H', '| 5H 4H 3H 2H AH'],
  stock: '',
};

const WINS = globalThis.document
  ? await (await import('./page/game.js')).loadCases('wins')
  : (await import('./cases.js')).WINS;

/** A numbered deal and a line that wins it: the shortest unless told. */
export const winOf = (variant = 'spiderette', suits = 1) =>
  WINS.find((win) => win.variant === variant && win.suits === suits);

/** The attributes that deal `winOf()`. */
export const SHORT_GAME = 'variant="spiderette" suits="1" seed="1"';

let ids = 0;

/** A record of that line, without its last `left` actions. */
export function recordOf({ variant, suits, seed, actions } = winOf(), { left = 0, ...changes } = {}) {
  const counters = { seconds: 300, undos: 0, hints: 0, assisted: false };
  const line = actions.slice(0, actions.length - left);
  return { v: 1, id: `game-${++ids}`, variant, suits, seed, actions: line, ...counters, ...changes };
}

export function playAll(game, actions) {
  for (const action of actions) {
    const { ok, reason } = game.play(action);
    if (!ok) throw new Error(`${JSON.stringify(action)} was refused: ${reason}`);
  }
}

/** Wins a numbered deal by playing its last move, and returns the record. `changes` go into that record. */
export function win(game, changes, line = winOf()) {
  game.load(recordOf(line, { left: 1, ...changes }));
  playAll(game, line.actions.slice(-1));
  return game.record;
}

/** A state or a record, without the one part that changes by itself. */
export const timeless = (data) => ({ ...data, seconds: 0 });

/** The message of the error that a promise rejects with. */
export const failureOf = (promise) =>
  promise.then(
    () => 'no failure',
    (error) => error.message,
  );
