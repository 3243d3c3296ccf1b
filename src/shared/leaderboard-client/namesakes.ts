/** All ids begin with the same letter. */
export const tagOf = (player: string): string => `#${player.slice(1, 5)}`;

/** Names that differ only in case, accents, spaces or invisible characters are easily taken for each other. */
const lookOf = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/[\p{DI}\s\u0300-\u036f]/gu, '')
    .toLowerCase();

/** For each row, a few characters of its player's id if another player in the table has a name like it, or else nothing. */
export function namesakeTags(rows: readonly { name: string; player?: string }[]): string[] {
  const looks = rows.map(({ name }) => lookOf(name));
  return rows.map(({ player }, at) => {
    const hasNamesake = rows.some((other, each) => looks[each] === looks[at] && other.player !== player);
    return hasNamesake && typeof player === 'string' ? tagOf(player) : '';
  });
}
