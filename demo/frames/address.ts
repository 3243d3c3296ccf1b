// The frame pages take their set-up from their address, and the playground writes such addresses.
import { ATTRIBUTE_NAMES, SWITCHES, type Setup } from '../playground/fields.js';
import { parameterOf, stylesForFrame, stylesInQuery } from './address-styles.js';

/** A link must not have a visitor's wins sent to a server, or published under a name, that the visitor never chose. */
export const NOT_IN_AN_ADDRESS = import.meta.env.SITE_LEADERBOARD ? ['leaderboard', 'player'] : ['leaderboard'];

export const GAME_OPTIONS = ATTRIBUTE_NAMES.filter((name) => !NOT_IN_AN_ADDRESS.includes(name));
export const PUZZLE_OPTIONS = ['day', 'timezone', 'theme', 'storage', 'deck', 'lang'];

/** A page that frames the game chooses its pictures. A mere link must not have a visitor fetch a stranger's. */
function mayLoad(deck: string): boolean {
  if (window !== window.top || new URL(deck, location.href).origin === location.origin) return true;
  console.warn('deck: outside a frame, the pictures must be on this site. Using the default.');
  return false;
}

/** The attributes that a query asks for. A switch is on when it is named, unless its value says no. */
function attributesIn(query: URLSearchParams, names: readonly string[]): [name: string, value: string][] {
  return names.flatMap((name) => {
    const value = query.get(name);
    if (value === null || (SWITCHES.includes(name) && /^(0|no|off|false)$/i.test(value.trim()))) return [];
    return name === 'deck' && URL.canParse(value, location.href) && !mayLoad(value) ? [] : [[name, value]];
  });
}

/** Sets the element up as the page's address says, and gives the options that it took. */
export function followAddress(element: Element, names: readonly string[]): URLSearchParams {
  const query = new URLSearchParams(location.search);
  const attributes = attributesIn(query, names);
  const styles = stylesInQuery(query);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  for (const [property, value] of styles) document.body.style.setProperty(property, value);

  const taken = [...attributes.map(([name]) => name), ...styles.map(([property]) => parameterOf(property))];
  const options = new URLSearchParams([...query].filter(([name]) => taken.includes(name)));
  // A shared link keeps only the parameters of the canonical link, and a player's name is not for passing on.
  const shared = new URLSearchParams([...options].filter(([name]) => name !== 'player'));
  document.head.append(Object.assign(document.createElement('link'), { rel: 'canonical', href: `?${shared}` }));
  return options;
}

export function addressOfFrame(page: string, names: readonly string[], { attributes, styles }: Setup): URL {
  const address = new URL(page, location.href);
  for (const name of names) {
    if (attributes[name]) address.searchParams.set(name, String(attributes[name]));
  }
  for (const [property, value] of stylesForFrame(styles)) {
    address.searchParams.set(parameterOf(property), value.replace(/^#/, ''));
  }
  return address;
}
