// Real input, sent by the browser's driver. Each call is one round trip, and what a test leaves held is let go.
import { describeKey } from '../key-table.js';
import { pointsBetween, toPoint } from './points.js';
import { afterTest, command, demand } from './session.js';

/** The step that would release each button, finger and key that is down. */
const held = new Map();
let used = false;

async function release() {
  if (held.size) await send([...held.values()].reverse());
  await command('releaseInput');
  used = false;
}

async function send(steps) {
  if (!used) afterTest(release);
  used = true;
  for (const step of steps) {
    const name = `${step.device} ${step.button ?? step.finger ?? step.key}`;
    if (step.type === 'down') held.set(name, { ...step, type: 'up' });
    if (step.type === 'up') held.delete(name);
    if (step.type === 'cancel') held.forEach(({ device }, other) => device === 'touch' && held.delete(other));
  }
  await command('input', steps);
}

const pause = (ms) => (ms ? [{ device: 'pause', ms }] : []);

function makePointer(pointerType) {
  const step = (type, more) => {
    if (pointerType === 'pen') demand('pen');
    // WebKit's driver releases only the left button: any other stays down, and spoils every later test.
    if (more.button && more.button !== 'left') demand('otherButtons');
    return { device: 'mouse', pointerType, type, ...more };
  };
  const move = (target) => (target ? [step('move', toPoint(target))] : []);
  const press = (button, clickCount) => ['down', 'up'].map((type) => step(type, { button, clickCount }));
  return {
    /** Goes through each target in turn. */
    move: (...targets) => send(targets.flatMap(move)),
    down: (target, button = 'left') => send([...move(target), step('down', { button })]),
    up: (target, button = 'left') => send([...move(target), step('up', { button })]),
    click: (target) => send([...move(target), ...press('left')]),
    doubleClick: (target) => send([...move(target), ...press('left', 1), ...press('left', 2)]),
    rightClick: (target) => send([...move(target), ...press('right')]),
    /** With `drop: false` the button stays down. */
    drag: (from, to, { steps = 2, drop = true } = {}) =>
      send([
        ...move(from),
        step('down', { button: 'left' }),
        ...pointsBetween(toPoint(from), toPoint(to), steps).flatMap(move),
        ...(drop ? [step('up', { button: 'left' })] : []),
      ]),
  };
}

export const pen = makePointer('pen');

export const mouse = {
  ...makePointer('mouse'),
  wheel: (target, deltaY, deltaX = 0) => send([{ device: 'wheel', ...toPoint(target), deltaX, deltaY }]),
};

// A tap's click follows the lifted finger a moment later.
const CLICK_DELAY_MS = 50;

function touchStep(type, target, finger = 0) {
  demand(type === 'cancel' ? 'touchCancel' : 'touch');
  return { device: 'touch', type, finger, ...(target && toPoint(target)) };
}

/** Fingers are numbered from 0. */
export const touch = {
  down: (target, finger) => send([touchStep('down', target, finger)]),
  move: (target, finger) => send([touchStep('move', target, finger)]),
  up: (finger) => send([touchStep('up', undefined, finger)]),
  cancel: () => send([touchStep('cancel')]),
  click: (target, { holdMs } = {}) =>
    send([touchStep('down', target), ...pause(holdMs), touchStep('up'), ...pause(CLICK_DELAY_MS)]),
  /** Both land where the target is now, whatever the first one does to it. */
  tapTwice(target, gapMs) {
    const tap = [touchStep('down', target), touchStep('up')];
    return send([...tap, ...pause(gapMs), ...tap, ...pause(CLICK_DELAY_MS)]);
  },
  taps: (target, count) =>
    send(
      Array.from({ length: count }, () => [
        touchStep('down', target),
        touchStep('up'),
        ...pause(CLICK_DELAY_MS),
      ]).flat(),
    ),
  /** The finger rests for `restMs` before it lifts. With no rest, the drag is a flick. */
  drag: (from, to, { steps = 4, drop = true, restMs = 100 } = {}) =>
    send([
      touchStep('down', from),
      ...pointsBetween(toPoint(from), toPoint(to), steps).map((point) => touchStep('move', point)),
      ...(drop ? [...pause(restMs), touchStep('up')] : []),
    ]),
};
touch.tap = touch.click;

const keyStep = (type, name, code) => ({ device: 'key', type, ...describeKey(name, code) });

function chordSteps(chord) {
  const { key, code } = typeof chord === 'string' ? { key: chord } : chord;
  const modifiers = key.split(/\+(?=.)/);
  const last = modifiers.pop();
  if (code) demand('keyLayouts');
  else if (!modifiers.length && /^[A-Z?!]$/.test(last)) modifiers.push('Shift');
  const label = modifiers.includes('Shift') && last.length === 1 ? last.toUpperCase() : last;
  return [
    ...modifiers.map((name) => keyStep('down', name)),
    keyStep('down', label, code),
    keyStep('up', label, code),
    ...modifiers.reverse().map((name) => keyStep('up', name)),
  ];
}

export const keys = {
  /** Each is a key such as 'd', 'Space' or 'Control+Shift+z', or another layout's `{ key: 'в', code: 'KeyD' }`. */
  press: (...chords) => send(chords.flatMap(chordSteps)),
  pressTwice: (chord, gapMs) => send([...chordSteps(chord), ...pause(gapMs), ...chordSteps(chord)]),
  type: (text) => keys.press(...text),
  down: (name) => send([keyStep('down', name)]),
  up: (name) => send([keyStep('up', name)]),
  /** Holds a key until it has repeated this many times. */
  hold(name, repeats) {
    demand('keyRepeat');
    const repeat = { ...keyStep('down', name), repeat: true };
    return send([keyStep('down', name), ...Array(repeats).fill(repeat), keyStep('up', name)]);
  },
};
