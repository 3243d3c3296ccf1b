import { isTimeZone } from '../../src/core/deals/days.js';
import { STYLES } from './fields.js';

/** An open bracket, quote or comment passes `CSS.supports`, and would swallow the lines after it. */
function endsCleanly(value: string): boolean {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`a { --value: ${value}; --next: 1; }`);
  return (sheet.cssRules[0] as CSSStyleRule | undefined)?.style.getPropertyValue('--next').trim() === '1';
}

/** Why a value can't be used, or nothing if it can. */
export function styleFault(name: string, value?: string): string | undefined {
  const { like, example } = STYLES[name];
  if (!value || (CSS.supports(like, value) && endsCleanly(value))) return;
  return `Not used: expected a CSS ${like} value, such as ${example}`;
}

function isHttpUrl(text: string): boolean {
  const base = 'https://page.invalid';
  return URL.canParse(text, base) && /^https?:$/.test(new URL(text, base).protocol);
}

export function attributeFault(name: string, value?: string | boolean): string | undefined {
  if (typeof value !== 'string' || !value) return;
  if (name === 'leaderboard' && !isHttpUrl(value)) {
    return 'Not used: expected an http or https URL, or a path such as /scores';
  }
  if (name === 'deck' && !(isHttpUrl(value) && /\{card\}/i.test(value))) {
    return 'Not used: expected an address with {card} in it';
  }
  if (name === 'timezone' && !isTimeZone(value)) return 'Not used: expected a time zone such as Europe/London';
}
