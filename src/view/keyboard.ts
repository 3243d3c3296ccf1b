export type KeyIntent =
  | 'deal'
  | 'hint'
  | 'undo'
  | 'redo'
  | 'help'
  | 'cancel'
  | 'choose'
  | 'left'
  | 'right'
  | 'up'
  | 'down'
  | 'first'
  | 'last';

const PLAIN: Partial<Record<string, KeyIntent>> = {
  ' ': 'deal',
  d: 'deal',
  h: 'hint',
  u: 'undo',
  '?': 'help',
  enter: 'choose',
  arrowleft: 'left',
  arrowright: 'right',
  arrowup: 'up',
  arrowdown: 'down',
  home: 'first',
  end: 'last',
};

/** The key's label on a Latin layout, and the Latin letter at its position on any other. */
function keyName({ key = '', code }: KeyboardEvent): string {
  const foreign = /^[\p{L}\p{M}]/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (foreign ? code.replace('Key', '') : key).toLowerCase();
}

/** What a key press asks of the game. Whatever belongs to the browser or to the focused control asks nothing. */
export function keyIntent(event: KeyboardEvent): KeyIntent | undefined {
  const target = event.composedPath()[0] as HTMLElement;
  const key = keyName(event);
  // What the page puts in a slot keeps its keys, as a text field may hide in it.
  if (event.target !== event.currentTarget || event.defaultPrevented || event.isComposing || event.altKey) return;
  if (key === 'escape') return 'cancel';
  if (target.isContentEditable || target.matches('input,textarea,select')) return;
  if (event.ctrlKey || event.metaKey) {
    if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
    return key === 'y' && event.ctrlKey ? 'redo' : undefined;
  }
  // A held Enter is taken from a button, which would be pressed again at each repeat.
  const presses = key === ' ' || (key === 'enter' && !event.repeat);
  return presses && target.matches('button,a,summary') ? undefined : PLAIN[key];
}
