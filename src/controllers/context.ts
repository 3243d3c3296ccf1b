import { createContext } from '@lit/context';
import type { App } from './app.js';

/** A symbol, so that no provider in the host page can answer for it. */
export const appContext = createContext<App>(Symbol());
