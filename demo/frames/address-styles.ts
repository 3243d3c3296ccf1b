import { STYLES, type Setup } from '../playground/fields.js';

const FONT = '--spider-font';
const MAX_LENGTH = 300;

// `CSS.supports` passes anything that holds a `var()`, which could hide a `url()`. So the shapes are spelt out too.
const PLAIN_FUNCTION = /(?<![\w-])(rgba?|hsla?|hwb|(ok)?l(ab|ch)|(repeating-)?(linear|radial|conic)-gradient|calc)\(/gi;
const PLAIN_SHAPE = /^[\w\s#.,%/+*)-]+$/;
const FONT_SHAPE = /^[\p{L}\p{M}\p{N}\s,.'"_-]+$/u;

/** The CSS properties that the frame pages take from their address. */
const FRAME_STYLES = Object.keys(STYLES).filter((name) => name.startsWith('--') && !STYLES[name].part);

export const parameterOf = (property: string): string => property.replace('--spider-', '');

/** The value as it may be set, if it is a colour, a gradient, a length or a list of font names. None can load anything. */
function frameValue(property: string, given: string): string | undefined {
  const text = given.trim();
  const isPlain = property === FONT ? FONT_SHAPE.test(text) : PLAIN_SHAPE.test(text.replace(PLAIN_FUNCTION, ''));
  if (!isPlain || text.length > MAX_LENGTH) return undefined;
  // A colour may come without its "#", which an address has to escape. That is tried first, as 000 is also a position.
  return [`#${text}`, text].find((value) => CSS.supports(STYLES[property].like, value));
}

/** Those of a set-up's styles that an address can hold. */
export function stylesForFrame(styles: Setup['styles']): [property: string, value: string][] {
  const valueOf = (property: string): string | undefined => frameValue(property, styles[property] ?? '');
  // The text's colour was chosen for a table that is left behind.
  const losesTable = styles['--spider-table'] && !valueOf('--spider-table');
  return FRAME_STYLES.filter((property) => !(losesTable && property === '--spider-text')).flatMap((property) => {
    const value = valueOf(property);
    return value ? [[property, value]] : [];
  });
}

/** The CSS properties that a query asks for, with a warning for each value that is not taken. */
export function stylesInQuery(query: URLSearchParams): [property: string, value: string][] {
  const given = FRAME_STYLES.filter((property) => query.has(parameterOf(property)));
  const styles = Object.fromEntries(given.map((property) => [property, query.get(parameterOf(property)) ?? '']));
  for (const property of given.filter((each) => !frameValue(each, styles[each]))) {
    const example = STYLES[property].example.replace('#', '');
    console.warn(`The address: ${parameterOf(property)}: expected a value such as ${example}. Using the default.`);
  }
  return stylesForFrame(styles);
}
