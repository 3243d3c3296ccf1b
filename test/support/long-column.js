const PACK = [...'SHDCSHDC'].flatMap((suit) => [...'A23456789TJQK'].map((rank) => rank + suit));

/** Ten columns, of which the first has four cards face down and 26 face up in no sequence, and ends in a movable ace. */
export function longColumnLayout() {
  const rest = [...PACK];
  const take = (card) => rest.splice(rest.indexOf(card), 1)[0];
  const [ace, two] = [take('AS'), take('2S')];
  const long = rest.splice(0, 29);
  const others = Array.from({ length: 8 }, () => rest.splice(-1)[0]);
  return {
    columns: [`${long.slice(0, 4).join(' ')} | ${long.slice(4).join(' ')} ${ace}`, two, ...others],
    stock: rest.join(' '),
  };
}
