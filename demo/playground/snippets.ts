import { languageOf } from '../parts/page.js';
import { addressOfFrame, GAME_OPTIONS, PUZZLE_OPTIONS } from '../frames/address.js';
import { attributeFault, styleFault } from './checks.js';
import { ATTRIBUTE_NAMES, STYLES, type Setup } from './fields.js';

const LINE_LENGTH = 72;
const ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

export const escapeHtml = (text: string): string => text.replace(/[&"<>]/g, (mark) => ENTITIES[mark]);

/** "</style>" would end a style element even from inside a CSS string. */
const escapeCss = (text: string): string => text.replaceAll('</', '<\\/');

/** The values that are set and sound. */
export function usable({ attributes, styles }: Setup): Setup {
  return {
    attributes: Object.fromEntries(Object.entries(attributes).filter((entry) => !attributeFault(...entry))),
    styles: Object.fromEntries(Object.entries(styles).filter((entry) => !styleFault(...entry))),
  };
}

/** The scripts that a page needs: where this site has each, and the name that a browser saves it under. */
export function filesFor({ lang }: Setup['attributes']): { href: string; name: string }[] {
  const language = languageOf(String(lang));
  const game = { href: 'spider-solitaire.js', name: 'spider-solitaire.js' };
  return language ? [game, { href: `locales/${language}.js`, name: `${language}.js` }] : [game];
}

export function htmlSnippet(attributes: Setup['attributes']): string {
  const written = ATTRIBUTE_NAMES.flatMap((name) => {
    const value = attributes[name];
    if (!value) return [];
    return value === true ? name : `${name}="${escapeHtml(value)}"`;
  });
  const oneLine = ['<spider-solitaire', ...written].join(' ');
  const opening = oneLine.length < LINE_LENGTH ? oneLine : `${['<spider-solitaire', ...written].join('\n  ')}\n`;
  const scripts = filesFor(attributes).map(({ name }) => `<script src="${name}"></script>`);
  return [...scripts, `${opening}></spider-solitaire>`].join('\n');
}

/** The game needs its scripts and its storage, the statistics are exported as a download, and Share needs the rest. */
function frameTag(address: URL, title: string, { styles }: Setup, shownHeight: number, listener?: string): string {
  if (listener) address.searchParams.set('events', listener);
  // A frame has no height of its own, and some editors strip `style`. So only one that follows the window goes there.
  const followsWindow = /^[^%]*\d[sld]?v[a-z]+[^%]*$/i.test(styles.height ?? '');
  const sizes = ['max-width', ...(followsWindow ? ['height'] : [])].filter((name) => styles[name]);
  const written = Object.entries({
    src: address.href,
    title,
    width: '100%',
    height: String(shownHeight),
    style: ['border: 0', ...sizes.map((name) => `${name}: ${styles[name]}`)].join('; '),
    loading: 'lazy',
    allow: 'web-share; clipboard-write; fullscreen',
    sandbox: 'allow-scripts allow-same-origin allow-downloads',
  }).map(([name, value]) => `  ${name}="${escapeHtml(value)}"`);
  return ['<iframe', ...written, '></iframe>'].join('\n');
}

/** With `listener`, the frame posts its events to a page of that origin. */
export const frameSnippet = (setup: Setup, shownHeight: number, listener?: string): string =>
  frameTag(addressOfFrame('play.html', GAME_OPTIONS, setup), 'Spider Solitaire', setup, shownHeight, listener);

export const puzzleFrameSnippet = (setup: Setup, listener?: string): string =>
  frameTag(
    addressOfFrame('puzzle.html', PUZZLE_OPTIONS, setup),
    'Spider puzzle',
    { ...setup, styles: {} },
    480,
    listener,
  );

/** Any page or frame can post a message, so these lines check who sent it. */
export const listenerSnippet = (): string => `<script>
  addEventListener('message', ({ origin, source, data }) => {
    const frame = document.querySelector('iframe[title="Spider Solitaire"]');
    if (origin !== '${location.origin}' || source !== frame?.contentWindow) return;
    console.log(data.type, data.detail);
  });
</script>`;

export function cssSnippet(styles: Setup['styles'], tag = 'spider-solitaire'): string {
  const names = Object.keys(STYLES).filter((name) => styles[name]);
  const rule = (part?: string): string =>
    [
      part ? `${tag}::part(${part}) {` : `${tag} {`,
      ...names
        .filter((name) => STYLES[name].part === part)
        .map((name) => `  ${name}: ${escapeCss(styles[name] ?? '')};`),
      '}',
    ].join('\n');
  return [...new Set(names.map((name) => STYLES[name].part))].map(rule).join('\n\n');
}
