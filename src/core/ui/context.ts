import { createContext } from '@lit/context';
import type { Translator } from '../i18n/translator.js';

/** The key is a symbol, so that no provider in the host page can answer for it. */
export const translatorContext = createContext<Translator>(Symbol('translator'));
