import type { Game } from '../../game/game.js';
import { clockText } from '../../i18n/clock-text.js';
import { dealName } from '../../i18n/names.js';
import type { Phrase, Translator } from '../../i18n/translator.js';

const SHARE_KEYS = { won: 'shareWon', lost: 'shareLost', playing: 'sharePlaying' } as const;

function shareText(t: Translator, game: Game): string {
  const { status, moves, seconds, seed, suits, variant } = game.state;
  const rules = variant && suits ? [t(variant), t('suitCount', { n: suits })] : [];
  const name = `${t('title')} (${[dealName(t, seed), ...rules].join(', ')})`;
  return t(SHARE_KEYS[status], { game: name, moves, time: clockText(seconds) });
}

/** Hands the game to the share sheet, or else to the clipboard. It gives what the player must be told, if anything. */
export async function share(t: Translator, game: Game, { navigator }: Window): Promise<Phrase | undefined> {
  const text = shareText(t, game);
  const url = location.href;
  try {
    await navigator.share({ text, url });
    return undefined;
  } catch (error) {
    // The player closed the sheet.
    if ((error as Error).name === 'AbortError') return undefined;
  }
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    return ['copied'];
  } catch {
    return ['copyThis', { text: `${text} ${url}` }];
  }
}
