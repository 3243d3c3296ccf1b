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

/** The language that has a file, such as "pt" for "pt-BR", if there is one. */
export function languageOf(tag = ''): string | undefined {
  const [language] = tag.trim().toLowerCase().split(/[-_]/);
  return Object.hasOwn(LANGUAGES, language) ? language : undefined;
}

/** A static copy of the site has no leaderboard server, and keeps wins in the browser. */
export function joinLeaderboard(game: Element): void {
  const address = import.meta.env.SITE_LEADERBOARD;
  if (address) game.setAttribute('leaderboard', address);
}
