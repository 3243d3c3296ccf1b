// Tests that meet a daily deal all live on one day, so that neither the real date nor a midnight can change them.
export const TEST_DAY = '2026-12-31';

const SHIFT_MS = Date.parse(`${TEST_DAY}T12:00Z`) - Date.now();

function shiftClock(ms) {
  const RealDate = Date;
  globalThis.Date = class extends RealDate {
    constructor(...parts) {
      super(...(parts.length ? parts : [RealDate.now() + ms]));
    }
    static now = () => RealDate.now() + ms;
  };
}

/** Sets this program's clock to noon on that day. It runs on from there. */
export const startTestClock = () => shiftClock(SHIFT_MS);

/** A script that gives a page the same clock. */
export const TEST_CLOCK = `(${shiftClock})(${SHIFT_MS})`;
