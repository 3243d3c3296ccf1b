import { makeDealCode, makeLink } from '../../core/deals/links.js';
import type { Game } from '../../core/game/game.js';
import type { Session } from '../../core/game/session.js';
import { clockText } from '../../core/i18n/clock-text.js';
import { dealCaption } from '../../core/i18n/names.js';
import type { Phrase, Translator } from '../../core/i18n/translator.js';

const SHARE_KEYS = { won: 'shareWon', lost: 'shareLost', playing: 'sharePlaying' } as const;

interface Shared {
  text: string;
  /** This is empty where the page has no address that another could open. */
  url: string;
}

function describe(t: Translator, game: Game, address: string): Shared {
  const { status, moves, seconds, suits, variant } = game.state;
  const rules = variant && suits ? [t(variant), t('suitCount', { n: suits })] : [];
  const name = `${t('title')} (${[dealCaption(t, game), ...rules].join(', ')})`;
  const text = t(SHARE_KEYS[status], { game: name, moves, time: clockText(seconds) });
  const url = makeLink(address, game.origin);
  const code = makeDealCode(game.origin);
  return url || !code
    ? { text, url: url ?? '' }
    : { text: `${text} ${t('shareHow', { menu: t('deals'), code })}`, url: '' };
}

async function send({ text, url }: Shared, navigator: Navigator): Promise<Phrase | undefined> {
  try {
    // An empty address would stand for the page's own.
    await navigator.share(url ? { text, url } : { text });
    return undefined;
  } catch (error) {
    // The player closed the sheet.
    if ((error as Error).name === 'AbortError') return undefined;
  }
  const line = `${text} ${url}`.trim();
  try {
    await navigator.clipboard.writeText(line);
    return ['copied'];
  } catch {
    return ['copyThis', { text: line }];
  }
}

/** Hands the game to the share sheet, or else to the clipboard. It gives what the player must be told, if anything. */
export async function share(t: Translator, session: Session, view: Window): Promise<Phrase | undefined> {
  const agreed = session.game && session.ask('spider-share', describe(t, session.game, view.location.href));
  // A listener may have put anything in their place.
  return agreed && send({ text: String(agreed.text ?? ''), url: String(agreed.url ?? '') }, view.navigator);
}
