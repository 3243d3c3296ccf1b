import type { Offer } from '../../core/chrome/message/message-controller.js';
import type { Phrase } from '../../core/i18n/translator.js';

export interface Shared {
  text: string;
  /** This is empty where the page has no address that another could open. */
  url: string;
}

export type Tell = (news: Phrase, offer?: Offer) => void;

/** With these the browser refuses to show a sheet. After any other error one has come, or is open still. */
const REFUSALS = ['NotAllowedError', 'TypeError'];

async function copy({ text, url }: Shared, navigator: Navigator, tell: Tell): Promise<void> {
  const line = `${text} ${url}`.trim();
  try {
    await navigator.clipboard.writeText(line);
    tell(['copied']);
  } catch {
    tell(['copyThis', { text: line }]);
  }
}

/** Hands the text to the share sheet, or to the clipboard where there is none. */
export async function send(shared: Shared, navigator: Navigator, tell: Tell): Promise<void> {
  // A listener of the page's may have put anything in their place.
  const [text, url] = [String(shared.text ?? ''), String(shared.url ?? '')];
  const take = (): Promise<void> => copy({ text, url }, navigator, tell);
  if (!navigator.share) return take();
  // A sheet may have no Copy, or no target at all, and the browser reports that as if the player had closed it.
  tell(['orCopy'], { label: ['copy'], take });
  try {
    // An empty address would stand for the page's own.
    await navigator.share(url ? { text, url } : { text });
  } catch (error) {
    if (REFUSALS.includes((error as Error).name)) await take();
  }
}
