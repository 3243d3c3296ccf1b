import { ATTRIBUTE_NAMES, SWITCHES, type Setup } from '../playground/fields.js';
import { FRAME_STYLES, frameValue, parameterOf } from './frame-styles.js';

/** A link must not have a visitor's wins sent to a server, or published under a name, that the visitor never chose. */
export const NOT_IN_AN_ADDRESS = import.meta.env.SITE_LEADERBOARD ? ['leaderboard', 'player'] : ['leaderboard'];

export const IN_AN_ADDRESS = ATTRIBUTE_NAMES.filter((name) => !NOT_IN_AN_ADDRESS.includes(name));

/** The attributes that a query asks for. A switch is on when it is named, unless its value says no. */
export function attributesInQuery(search: string): [name: string, value: string][] {
  const query = new URLSearchParams(search);
  return IN_AN_ADDRESS.flatMap((name) => {
    const value = query.get(name);
    const isOff = value === null || (SWITCHES.includes(name) && /^(0|no|off|false)$/i.test(value.trim()));
    return isOff ? [] : [[name, value]];
  });
}

/** A shared link keeps only the parameters of the page's canonical link. A player's name is not for passing on. */
export function keepInSharedLinks(options: readonly string[]): void {
  const names = [...options, ...FRAME_STYLES.map(parameterOf)].filter((name) => !name.startsWith('player'));
  const kept = [...new URLSearchParams(location.search)].filter(([name]) => names.includes(name));
  const address = Object.assign(new URL(location.pathname, location.href), { search: `${new URLSearchParams(kept)}` });
  document.head.append(Object.assign(document.createElement('link'), { rel: 'canonical', href: address.href }));
}

export function addressOfPlayPage({ attributes, styles }: Setup): string {
  const address = new URL('play.html', location.href);
  for (const name of IN_AN_ADDRESS) {
    if (attributes[name]) address.searchParams.set(name, String(attributes[name]));
  }
  for (const property of FRAME_STYLES) {
    const value = frameValue(property, styles[property] ?? '');
    if (value) address.searchParams.set(parameterOf(property), value.replace(/^#/, ''));
  }
  return address.href;
}
