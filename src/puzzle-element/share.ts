import { PUZZLE_PARAMETER } from '../core/deals/links.js';
import { windowOf } from '../core/page/connection.js';
import { makeLink, publicAddress } from '../shared/share/link.js';
import { send, type Tell } from '../shared/share/send.js';
import type { Sitting } from './sitting.js';
import type { PuzzleTranslator } from './text.js';
import { shareText } from './words.js';

/** Shares the result with a link to its day. The page hears of it first, and may change or cancel it. */
export async function sharePuzzle(host: HTMLElement, t: PuzzleTranslator, sitting: Sitting, tell: Tell): Promise<void> {
  const address = publicAddress(host.ownerDocument);
  const detail = { text: shareText(t, sitting), url: address ? makeLink(address, PUZZLE_PARAMETER, sitting.day) : '' };
  const question = new CustomEvent('spider-share', { detail, bubbles: true, composed: true, cancelable: true });
  if (host.dispatchEvent(question)) await send(detail, windowOf(host).navigator, tell);
}
