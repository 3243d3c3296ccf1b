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

export function attributeFault(name: string, value?: string | boolean): string | undefined {
  if (name !== 'leaderboard' || typeof value !== 'string' || !value) return;
  const base = 'https://page.invalid';
  if (URL.canParse(value, base) && /^https?:$/.test(new URL(value, base).protocol)) return;
  return 'Not used: expected an http or https URL, or a path such as /scores';
}
