import { whileConnected, windowOf, type HostElement } from '../core/page/connection.js';
import { warn } from '../core/page/warn.js';
import { RANKS } from '../engine/cards.js';

export const CODES = [...'SHDC'].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/**
 * The picture is the card's background, so dimming and hints lie over it as over our own face. Where the picture's index
 * would be too small or cut off, a band of plain card covers it, and our own index shows on that. The picture then
 * moves down until the band hides only its top quarter, so that a court keeps its head.
 */
function ruleFor(code: string, address: string): string {
  const [rank, suit] = [`rank-${code[0]}`.toLowerCase(), `suit-${code[1]}`.toLowerCase()];
  return `::part(${rank} ${suit}), [part~=${rank}][part~=${suit}] {
    --spider-card-art: none;
    --_index-opacity: var(--_needs-index, 0);
    --_face: linear-gradient(var(--_paper) 0 0) top / 100% calc(var(--_needs-index, 0) * var(--_band, 1.2em)) no-repeat,
      url(${JSON.stringify(address)}) 0 calc(var(--_needs-index, 0) * max(0px, 1.2em - var(--_height) / 4)) / 100% 100% var(--_paper);
  }`;
}

/** Draws the host's own faces on the cards. All 52 are fetched at once, so no request tells which cards are hidden. */
export function followDeck(host: HostElement & { readonly deck: string | null }): void {
  /** The pictures are held, so that the browser keeps them for when a card is turned. */
  let shown: { deck: string; sheet: CSSStyleSheet; pictures: HTMLImageElement[] } | undefined;

  function takeAway(): void {
    const root = host.shadowRoot as ShadowRoot;
    if (shown) root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== shown?.sheet);
    shown = undefined;
  }

  function follow(): void {
    const { deck } = host;
    if (deck === (shown?.deck ?? null) || !host.isConnected) return;
    takeAway();
    if (!deck) return;
    const { CSSStyleSheet, Image } = windowOf(host);
    const sheet = new CSSStyleSheet();
    let hasWarned = false;
    const pictures = CODES.map((code) => {
      const picture = new Image();
      picture.onload = () => sheet.insertRule(ruleFor(code, picture.src));
      picture.onerror = () => {
        if (!hasWarned)
          warn(`deck: ${picture.src} could not be loaded. A card with no picture keeps its own face.`, host.localName);
        hasWarned = true;
      };
      picture.src = deck.replaceAll('{card}', code);
      return picture;
    });
    host.shadowRoot?.adoptedStyleSheets.push(sheet);
    shown = { deck, sheet, pictures };
  }

  host.addController({ hostUpdate: follow });
  // A sheet works only in the document that it was made for.
  whileConnected(host, (signal) => {
    follow();
    signal.addEventListener('abort', takeAway);
  });
}
