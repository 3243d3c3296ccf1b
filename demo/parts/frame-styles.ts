import { COLOURS } from '../playground/fields.js';

const FONT = '--spider-font';
const MAX_LENGTH = 200;

// `CSS.supports` passes anything that holds a `var()`, which could hide a `url()`. So the shapes are spelt out too.
const COLOUR_SHAPE = /^(#[\da-f]+|[a-z]+|(rgba?|hsla?|hwb|(ok)?l(ab|ch))\([\w\s.,%/+-]*\))$/i;
const FONT_SHAPE = /^[\p{L}\p{M}\p{N}\s,.'"_-]+$/u;

/** The CSS properties that the play page takes from its address. */
export const FRAME_STYLES = [...Object.keys(COLOURS), FONT];

export const parameterOf = (property: string): string => property.replace('--spider-', '');

/** The value as it may be set, if it is a plain colour or a list of font names. Neither can load anything. */
export function frameValue(property: string, given: string): string | undefined {
  if (!FRAME_STYLES.includes(property) || given.length > MAX_LENGTH) return undefined;
  const text = given.trim();
  if (property === FONT) return FONT_SHAPE.test(text) && CSS.supports('font-family', text) ? text : undefined;
  // A colour may come without its "#", which an address has to escape.
  return [text, `#${text}`].find((colour) => COLOUR_SHAPE.test(colour) && CSS.supports('color', colour));
}

/** The CSS properties that a query asks for, with a warning for each value that is not taken. */
export function stylesInQuery(search: string): [property: string, value: string][] {
  const query = new URLSearchParams(search);
  return FRAME_STYLES.filter((property) => query.has(parameterOf(property))).flatMap((property) => {
    const name = parameterOf(property);
    const value = frameValue(property, query.get(name) ?? '');
    if (value) return [[property, value]];
    const expected = property === FONT ? 'font names, such as Georgia,serif' : 'a colour, such as 123f5e with no #';
    console.warn(`play.html: ${name}: expected ${expected}. Using the default.`);
    return [];
  });
}
