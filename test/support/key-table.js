export const NAMED_KEYS = {
  Backspace: { keyCode: 8, webDriver: '\uE003' },
  Tab: { keyCode: 9, webDriver: '\uE004' },
  Enter: { keyCode: 13, webDriver: '\uE006' },
  Shift: { keyCode: 16, webDriver: '\uE008', code: 'ShiftLeft' },
  Control: { keyCode: 17, webDriver: '\uE009', code: 'ControlLeft' },
  Alt: { keyCode: 18, webDriver: '\uE00A', code: 'AltLeft' },
  Escape: { keyCode: 27, webDriver: '\uE00C' },
  ' ': { keyCode: 32, webDriver: '\uE00D', code: 'Space' },
  PageUp: { keyCode: 33, webDriver: '\uE00E' },
  PageDown: { keyCode: 34, webDriver: '\uE00F' },
  End: { keyCode: 35, webDriver: '\uE010' },
  Home: { keyCode: 36, webDriver: '\uE011' },
  ArrowLeft: { keyCode: 37, webDriver: '\uE012' },
  ArrowUp: { keyCode: 38, webDriver: '\uE013' },
  ArrowRight: { keyCode: 39, webDriver: '\uE014' },
  ArrowDown: { keyCode: 40, webDriver: '\uE015' },
  Delete: { keyCode: 46, webDriver: '\uE017' },
  Meta: { keyCode: 91, webDriver: '\uE03D', code: 'MetaLeft' },
};

function usCode(character) {
  if (/^[a-z]$/i.test(character)) return `Key${character.toUpperCase()}`;
  if (/^\d$/.test(character)) return `Digit${character}`;
  return { '?': 'Slash', '/': 'Slash', '-': 'Minus', '.': 'Period', ',': 'Comma' }[character] ?? '';
}

/** The fields of a key's events, on a US keyboard unless `code` names another position. */
export function describeKey(name, code) {
  const key = name === 'Space' ? ' ' : name;
  const named = NAMED_KEYS[key];
  if (named) return { key, code: code ?? named.code ?? key, keyCode: named.keyCode };
  if ([...key].length !== 1) throw new Error(`Unknown key "${name}"`);
  const position = code ?? usCode(key);
  const label = /^[a-z\d]$/i.test(key) ? key.toUpperCase() : /^(?:Key|Digit)(.)$/.exec(position)?.[1];
  return { key, code: position, keyCode: label?.charCodeAt(0) ?? 0 };
}
