/** The key's label on a Latin layout, and the Latin letter at its position on any other. */
function keyName({ key = '', code }: KeyboardEvent): string {
  if (key === ' ') return 'space';
  const isOtherScript = /^[\p{L}\p{M}]/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isOtherScript ? code.replace('Key', '') : key).toLowerCase();
}

/**
 * Names a key press on the game, such as `h`, `arrowup` or `ctrl+shift+z`.
 * A press that belongs to the browser, the page or the focused control gets no name.
 */
export function readChord(event: KeyboardEvent): string | undefined {
  // What the page puts in a slot keeps its keys, as a text field may hide in it.
  const isSlotted = event.target !== event.currentTarget;
  if (isSlotted || event.defaultPrevented || event.isComposing || event.altKey) return undefined;
  const key = keyName(event);
  if (key === 'escape') return key;
  const target = event.composedPath()[0] as HTMLElement;
  if (target.isContentEditable || target.matches('input, textarea, select')) return undefined;
  if (event.ctrlKey || event.metaKey)
    return `${event.ctrlKey ? 'ctrl' : 'meta'}+${event.shiftKey ? 'shift+' : ''}${key}`;
  // A held Enter is taken from a button, which would be pressed again at each repeat.
  const pressesButtons = key === 'space' || (key === 'enter' && !event.repeat);
  return pressesButtons && target.matches('button, a, summary') ? undefined : key;
}

/** The game shares these keys with the puzzle, and with whatever borrows its table. */
export const UNDO_CHORDS = ['u', 'ctrl+z', 'meta+z'];
export const HINT_CHORDS = ['h'];
export const DEAL_CHORDS = ['space', 'd'];
