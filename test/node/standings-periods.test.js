import assert from 'node:assert/strict';
import { test } from 'node:test';
import { daysOf } from '../../src/standings-element/periods.js';

for (const [period, day, from, to] of [
  ['day', '2026-03-01', '2026-03-01', '2026-03-01'],
  ['week', '2026-03-01', '2026-02-23', '2026-03-01'],
  ['week', '2026-03-02', '2026-03-02', '2026-03-08'],
  ['week', '2027-01-01', '2026-12-28', '2027-01-03'],
  ['month', '2026-01-31', '2026-01-01', '2026-01-31'],
  ['month', '2026-02-01', '2026-02-01', '2026-02-28'],
  ['month', '2028-02-10', '2028-02-01', '2028-02-29'],
  ['month', '2026-12-31', '2026-12-01', '2026-12-31'],
]) {
  test(`the ${period} of ${day} runs from ${from} to ${to}`, () => assert.deepEqual(daysOf(period, day), { from, to }));
}
