// Not part of any suite: test/node/test-runner.test.js runs this, to see how each outcome is reported.
import { expect } from '@open-wc/testing';

describe('a sample', () => {
  let tries = 0;
  it('passes at once', () => expect(tries).to.equal(0));
  it('passes on its second try', () => expect(++tries).to.equal(2));
  it('never passes', () => expect(tries).to.equal(0));
  it.skip('is skipped', () => expect(tries).to.equal(0));
});
