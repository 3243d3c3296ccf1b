// Small tables for the tests of hints, the solver and the review.

/** Moving the ace wins it in a few actions, while dealing first loses it. */
export const TRAP = {
  columns: ['| KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S', '| KH QH JH TH 9H 8H 7H 6H 5H 4H 3H AS'],
  stock: 'AH 2H',
};

/** Makes a table of these columns, with the rest of the suits' cards face down in a last one, under a king. */
export function tableOf(suits, ...columns) {
  const used = `${columns.join(' ')} KS`;
  const rest = [...suits].flatMap((suit) => [...'A23456789TJQK'].map((rank) => rank + suit));
  return { columns: [...columns, `${rest.filter((card) => !used.includes(card)).join(' ')} | KS`], stock: '' };
}

/** It takes three moves to turn a card. */
export const LONG_WAY = tableOf('SH', 'AS | 4H 7H TH', 'AH | JS', '2S | 8S', '2H | 5S');
