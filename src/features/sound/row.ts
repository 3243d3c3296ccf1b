import type { Core } from '../../core/element/core.js';
import { windowOf } from '../../core/page/connection.js';
import { toggle } from '../../core/storage/profile/settings.js';

export const text = { sound: 'Sound', soundNote: 'An iPhone’s silent switch mutes it.' };

export const settings = { sound: { ...toggle('sound'), note: 'soundNote' } };

/** A browser plays nothing before the first gesture. */
export const isNeeded = ({ host, profile }: Core): boolean =>
  profile.settings.sound && !!windowOf(host).navigator.userActivation?.hasBeenActive;

declare module '../../core/i18n/strings.js' {
  interface Texts {
    soundRow: keyof typeof text;
  }
}
