export const LANGUAGES: Record<string, string> = {
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  pt: 'Português',
  ja: '日本語',
  zh: '中文',
};

export function find<Found extends Element = HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

/** The file that holds a language, such as "locales/pt.js" for "pt-BR", if there is one. */
export function languageFile(tag = ''): string | undefined {
  const [language] = tag.toLowerCase().split(/[-_]/);
  return Object.hasOwn(LANGUAGES, language) ? `locales/${language}.js` : undefined;
}

export function loadLanguage(tag?: string): void {
  const src = languageFile(tag);
  if (!src || document.querySelector(`script[src="${src}"]`)) return;
  document.head.append(Object.assign(document.createElement('script'), { src }));
}

/** A static copy of the site has no leaderboard server, and keeps wins in the browser. */
export function joinLeaderboard(game: Element): void {
  const address = import.meta.env.SITE_LEADERBOARD;
  if (address) game.setAttribute('leaderboard', address);
}
