import { NAMED_KEYS } from '../key-table.js';

const BUTTONS = { left: 0, middle: 1, right: 2 };

const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 });

function pointerActions(step) {
  const button = BUTTONS[step.button ?? 'left'];
  if (step.type === 'move') return [moveTo(step)];
  if (step.type === 'up') return [{ type: 'pointerUp', button }];
  return [...(step.device === 'touch' ? [moveTo(step)] : []), { type: 'pointerDown', button }];
}

function toSource(step) {
  const { device, type, key, finger = '', pointerType = device } = step;
  if (device === 'pause') return { id: device, type: 'none', actions: [{ type: 'pause', duration: step.ms }] };
  if (device === 'wheel') {
    const { deltaX, deltaY } = step;
    return { id: device, type: 'wheel', actions: [{ ...moveTo(step), type: 'scroll', deltaX, deltaY }] };
  }
  if (device === 'key') {
    const value = NAMED_KEYS[key]?.webDriver ?? key;
    return { id: device, type: 'key', actions: [{ type: type === 'down' ? 'keyDown' : 'keyUp', value }] };
  }
  return { id: pointerType + finger, type: 'pointer', parameters: { pointerType }, actions: pointerActions(step) };
}

/** Input steps as WebDriver action sources, to be performed one after another: one for each run of one device. */
export function toActionSources(steps) {
  const sources = [];
  for (const source of steps.map(toSource)) {
    // A pause stays with the device before it, as each further trip to the browser would make it longer.
    const last = sources.at(-1);
    if (last && [last.id, 'pause'].includes(source.id)) last.actions.push(...source.actions);
    else sources.push(source);
  }
  return sources;
}
