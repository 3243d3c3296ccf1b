import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';

const script = readFileSync(new URL('../../dist/spider-solitaire.js', import.meta.url));

describe('the one-file script', () => {
  it('is at most 48 kB gzipped', () => {
    const bytes = gzipSync(script).length;
    assert.ok(bytes <= 48_000, `it is ${bytes} bytes`);
  });

  it('is plain ASCII', () => {
    assert.equal(
      script.findIndex((byte) => byte > 127),
      -1,
    );
  });

  it('can be pasted into an inline script element', () => {
    assert.doesNotMatch(script.toString(), /<\/script/i);
  });
});
