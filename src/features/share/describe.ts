import { makeDealCode, PARAMETER } from '../../core/deals/links.js';
import type { Game } from '../../core/game/game.js';
import { clockText } from '../../core/i18n/clock-text.js';
import { dealCaption } from '../../core/i18n/names.js';
import type { Translator } from '../../core/i18n/translator.js';
import { makeLink } from '../../shared/share/link.js';
import type { Shared } from '../../shared/share/send.js';

const SHARE_KEYS = { won: 'shareWon', lost: 'shareLost', playing: 'sharePlaying' } as const;

/** What Share says of a game on the page at this public address, if it has one. */
export function describeGame(t: Translator, game: Game, address: string | undefined): Shared {
  const { status, moves, seconds, suits, variant, assisted } = game.state;
  const rules = variant && suits ? [t(variant), t('suitCount', { n: suits })] : [];
  const help = assisted ? [t('assisted')] : [];
  const name = `${t('title')} (${[dealCaption(t, game), ...rules, ...help].join(', ')})`;
  const text = t(SHARE_KEYS[status], { game: name, moves, time: clockText(seconds) });
  const code = makeDealCode(game.origin);
  const url = address && makeLink(address, PARAMETER, code);
  return url || !code
    ? { text, url: url ?? '' }
    : { text: `${text} ${t('shareHow', { menu: t('deals'), code })}`, url: '' };
}
