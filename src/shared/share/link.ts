import { PARAMETER, PUZZLE_PARAMETER } from '../../core/deals/links.js';

/** These say which deal or puzzle a link opens, so those of the link that the player came by are not passed on. */
const OURS = [PARAMETER, PUZZLE_PARAMETER];

/** `URLSearchParams` would spell the host's own parameters anew, and a server may care. */
function publicPairs(query: string, canonical: URLSearchParams): string[] {
  return query.split('&').filter((pair) => {
    const [name] = new URLSearchParams(pair).keys();
    return name && canonical.has(name) && !OURS.includes(name);
  });
}

/** A sign-in may leave its token in a router's hash with no `?` before it. */
const routerPath = (hash: string): string => /^#!?\/[^?&#]*/.exec(hash)?.[0].replace(/[^/]*=.*/, '') ?? '';

/**
 * The page's address with nothing in it that may be about the reader, or undefined if nobody else could open it.
 * Only the page can say which parameters are public, and it does so by its canonical link.
 */
export function publicAddress(page: Pick<Document, 'URL' | 'querySelector'>): string | undefined {
  const { protocol, origin, pathname, search, hash } = new URL(page.URL);
  if (!/^https?:$/.test(protocol)) return undefined;
  const canonical = page.querySelector<HTMLLinkElement>('link[rel~=canonical i][href]:not([href=""], [href^="#"])');
  // A Java server puts the session in the path while it has seen no cookie.
  const url = new URL(origin + pathname.replace(/;jsessionid=[^/;]*/i, '') + routerPath(hash));
  url.search = publicPairs(search.slice(1), new URLSearchParams(canonical?.href.match(/^[^#?]*\?([^#]*)/)?.[1])).join(
    '&',
  );
  return url.href;
}

/** Adds what opens a deal or a puzzle to a public address. */
export function makeLink(address: string, parameter: string, value: string | null | undefined): string {
  const url = new URL(address);
  if (value) url.search += `${url.search && '&'}${parameter}=${value}`;
  return url.href;
}
