import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { ROOT, scratchFolder, typeErrors } from '../support/package/tools.js';

/** A wrong use that is not caught is an error too, as each is marked as expected. */
function errorsIn(names, options) {
  const files = names.map((name) => join(ROOT, 'test/cases/types', name));
  return typeErrors(scratchFolder(), files, options);
}

describe('the published types', () => {
  it('know the tag, its members and its events, and leave JSX alone', () => {
    assert.deepEqual(errorsIn(['element.ts', 'react-without-types.tsx']), []);
  });

  it('check React and Vue templates on request', () => {
    assert.deepEqual(errorsIn(['react.tsx', 'Vue.vue'], { module: 'ESNext', moduleResolution: 'bundler' }), []);
  });
});
