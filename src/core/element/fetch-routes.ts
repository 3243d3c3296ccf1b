import type { Core } from './core.js';

/** A player who has turned routes on needs them for their first drag, so the lazy build does not wait for a touch. */
export function fetchRoutesIfOn({ session, profile, features }: Core): void {
  const retry = (): void => features.use('routes', () => undefined);
  // It comes without a word, unless a second try is needed.
  const fetch = (): Promise<unknown> => features.fetch('routes').catch(retry);
  session.onTableChange(({ kind }) => {
    if (kind === 'start' && features.isMissing('routes') && profile.settings.shortcuts) void fetch();
  });
}
