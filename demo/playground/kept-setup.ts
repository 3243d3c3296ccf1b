// The setup lasts as long as the tab, so it is still there after Back or a reload.
import { START, type Setup } from './fields.js';

const KEY = 'spider-playground';

export function readKeptSetup(): Setup {
  try {
    const { attributes, styles } = JSON.parse(sessionStorage.getItem(KEY) ?? '') as Setup;
    return { attributes: { ...attributes }, styles: { ...styles } };
  } catch {
    return START;
  }
}

export function keepSetup(setup: Setup): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(setup));
  } catch {
    // The playground works without storage, and only forgets.
  }
}
