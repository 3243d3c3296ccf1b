import { languageFile } from '../parts/page.js';
import { attributeFault, styleFault } from './checks.js';
import { ATTRIBUTE_NAMES, STYLES, type Setup } from './fields.js';

const LINE_LENGTH = 72;
const ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

const escapeHtml = (text: string): string => text.replace(/[&"<>]/g, (mark) => ENTITIES[mark]);

/** "</style>" would end a style element even from inside a CSS string. */
const escapeCss = (text: string): string => text.replaceAll('</', '<\\/');

/** The values that are set and sound. */
export function usable({ attributes, styles }: Setup): Setup {
  return {
    attributes: Object.fromEntries(Object.entries(attributes).filter((entry) => !attributeFault(...entry))),
    styles: Object.fromEntries(Object.entries(styles).filter((entry) => !styleFault(...entry))),
  };
}

export function htmlSnippet(attributes: Setup['attributes']): string {
  const written = ATTRIBUTE_NAMES.flatMap((name) => {
    const value = attributes[name];
    if (!value) return [];
    return value === true ? name : `${name}="${escapeHtml(value)}"`;
  });
  const oneLine = ['<spider-solitaire', ...written].join(' ');
  const opening = oneLine.length < LINE_LENGTH ? oneLine : `${['<spider-solitaire', ...written].join('\n  ')}\n`;
  const files = ['spider-solitaire.js', languageFile(String(attributes.lang))].filter(Boolean);
  return [...files.map((file) => `<script src="${file}"></script>`), `${opening}></spider-solitaire>`].join('\n');
}

export function cssSnippet(styles: Setup['styles']): string {
  const lines = Object.keys(STYLES).flatMap((name) => (styles[name] ? `  ${name}: ${escapeCss(styles[name])};` : []));
  return lines.length ? ['spider-solitaire {', ...lines, '}'].join('\n') : '';
}
