import { createContext } from '@lit/context';
import type { Translator } from '../i18n/translator.js';

/** No provider in the host page answers for this symbol, while every copy of the game's code on a page shares it. */
export const translatorContext = createContext<Translator>(Symbol.for('spider-solitaire.translator'));
