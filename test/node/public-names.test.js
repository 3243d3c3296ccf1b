import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { FROZEN_NAMES, publicNames, readJson } from '../../build/manifest/public-names.js';

const frozen = readJson(FROZEN_NAMES);
const current = await publicNames();

const onlyIn = (these, others) =>
  Object.entries(these).flatMap(([kind, names]) =>
    names.filter((name) => !others[kind]?.includes(name)).map((name) => `${kind}: ${name}`),
  );

describe('public names', () => {
  it('never go missing', () => {
    assert.deepEqual(onlyIn(frozen, current), []);
  });

  it('are all in the frozen list', () => {
    const added = onlyIn(current, frozen);
    assert.deepEqual(added, [], `Run "npm run freeze-names" to promise these:\n${added.join('\n')}`);
  });
});
