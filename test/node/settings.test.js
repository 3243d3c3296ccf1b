import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readSettings, writeSettings } from '../../src/core/storage/profile/settings.js';

function storeOf(data) {
  const store = { data, read: (_key, { parse }) => parse(store.data), write: (_key, next) => (store.data = next) };
  return store;
}

describe('stored settings', () => {
  const unknown = { theme: 'pink', sound: 'loud', name: 7, goalTip: 2, later: [1], toString: 1 };

  it('pass over a key or a value that this release does not know, and lose no other', () => {
    assert.deepEqual(readSettings(storeOf({ v: 1, ...unknown, speed: 'off' })), { speed: 'off' });
  });

  it('keep it through a write, until the player picks that very setting', () => {
    const store = storeOf(unknown);
    writeSettings(store, { back: 'waves' });
    assert.deepEqual(store.data, { ...unknown, back: 'waves', v: 1 });
    writeSettings(store, { theme: 'dark' });
    assert.deepEqual(readSettings(store), { theme: 'dark', back: 'waves' });
  });
});
