import type { Core } from '../../core/element/core.js';
import { SEEN, toggle } from '../../core/storage/profile/settings.js';

export const text = { shortcuts: 'Move mixed sequences in one go' };

export const settings = {
  shortcuts: toggle('shortcuts'),
  routeTip: SEEN,
};

/** A player who has turned routes on needs them for their first drag. */
export const isNeeded = ({ profile }: Core): boolean => profile.settings.shortcuts;

declare module '../../core/i18n/strings.js' {
  interface Texts {
    routesRow: keyof typeof text;
  }
}

declare module '../../core/storage/profile/settings.js' {
  interface Settings {
    shortcuts: boolean;
    routeTip?: true;
  }
}
