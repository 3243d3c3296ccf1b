// A host page's script that keeps count of what the scripts after it start and don't end. Read `leftOver()`.
(() => {
  const open = new Set();
  const track = (what) => {
    const entry = { what };
    open.add(entry);
    return () => open.delete(entry);
  };
  window.leftOver = () => [...open].map(({ what }) => what).sort();

  function after(owner, name, then) {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      then(this ?? window, ...args);
      return result;
    };
  }

  // Listeners on the game's own nodes go with it; those on anything that outlives it must be removed.
  const listeners = new Set();
  const outlives = (target) =>
    [window, document, document.documentElement, document.body, window.visualViewport].includes(target) ||
    target instanceof MediaQueryList;
  after(EventTarget.prototype, 'addEventListener', (target, type, listener, options) => {
    if (!outlives(target) || options?.signal?.aborted) return;
    const entry = { target, type, listener: new WeakRef(listener), end: track(`listener ${type}`) };
    listeners.add(entry);
    options?.signal?.addEventListener('abort', entry.end);
  });
  after(EventTarget.prototype, 'removeEventListener', (target, type, listener) => {
    for (const entry of listeners) {
      if (entry.target === target && entry.type === type && entry.listener.deref() === listener) entry.end();
    }
  });

  const ends = new WeakMap();
  const end = (object) => ends.get(object)?.();
  for (const { prototype, name } of [ResizeObserver, MutationObserver, IntersectionObserver]) {
    after(prototype, 'observe', (observer) => {
      end(observer);
      ends.set(observer, track(name));
    });
    after(prototype, 'disconnect', end);
  }
  for (const [name, method] of Object.entries({ Worker: 'terminate', AudioContext: 'close' })) {
    if (!window[name]) continue;
    after(window[name].prototype, method, end);
    window[name] = class extends window[name] {
      constructor(...args) {
        super(...args);
        ends.set(this, track(name));
      }
    };
  }

  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const timers = new Map();
    const original = window[start];
    window[start] = (callback, delay) => {
      const ended = track(start);
      const id = original((time) => {
        if (start !== 'setInterval') ended();
        callback(time);
      }, delay);
      timers.set(id, ended);
      return id;
    };
    after(window, stop, (_, id) => timers.get(id)?.());
  }
})();
