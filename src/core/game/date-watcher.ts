import { minutesToNextDay, today } from '../deals/days.js';
import { whileConnected, windowOf, type HostElement } from '../page/connection.js';

/** The day can change with no load: in front of the player, or while a phone sleeps and its timers stand still. */
export function watchDate(host: HostElement & { readonly timezone: string | null }, onNewDay: () => void): void {
  whileConnected(host, (signal) => {
    const view = windowOf(host);
    let lastDay = today(host.timezone);
    let midnight: number | undefined;
    const followDate = (): void => {
      view.clearTimeout(midnight);
      midnight = view.setTimeout(followDate, 60_000 * minutesToNextDay(host.timezone));
      if (view.document.hidden || lastDay === today(host.timezone)) return;
      lastDay = today(host.timezone);
      onNewDay();
    };
    view.document.addEventListener('visibilitychange', followDate, { signal });
    signal.addEventListener('abort', () => view.clearTimeout(midnight));
    followDate();
  });
}
