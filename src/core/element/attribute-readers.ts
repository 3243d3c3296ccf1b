import { DIFFICULTIES } from '../deals/difficulty.js';
import { dateInSeed } from '../deals/seeds.js';
import { demand, expect, readChoice } from '../../engine/checks.js';
import { seedText } from '../../engine/seed.js';
import { CONTROLS } from '../chrome/commands/controls.js';
import { warn } from '../page/warn.js';
import { isPlayerName } from '../storage/profile/player-name.js';
import { oneOf, optional, text, unlessEmpty, type Reader } from './readers.js';

/** A boolean is on when present, unless it says "false". */
export const readBoolean: Reader<boolean> = (given) =>
  typeof given === 'string' ? given.toLowerCase() !== 'false' : !!given;

export const readSeed = optional((given) => {
  // This throws on what can't be a seed.
  const seed = seedText(given);
  if (/^\d+([-/.])\d\d?\1\d+$/.test(seed) && !dateInSeed(seed)) {
    warn(`seed: "${seed}" is dealt as a word. A daily deal needs a real date, as YYYY-MM-DD.`);
  }
  return given as string | number;
});

export const readDifficulty = optional(oneOf([...DIFFICULTIES, 'weekly'] as const));

export const readControls = unlessEmpty((given, name) => {
  // A comma may end the list, but an empty first word is refused like any other bad one.
  const words = text(given, name)
    .split(/[\s,]+/)
    .filter((word, at) => word || at === 0);
  // A word processor turns a minus into a dash.
  const leftOut = words.flatMap((word) => /^[\p{Pd}\u2212](.+)/u.exec(word)?.[1] ?? []);
  if (leftOut.length) {
    demand(leftOut.length === words.length, `${name}: expected words to show or words with a minus, but not both`);
    const hidden = leftOut.map((word) => readChoice(name, CONTROLS, word));
    return CONTROLS.filter((control) => !hidden.includes(control)).join(' ') || 'none';
  }
  const picked = words.map((word) => readChoice(name, [...CONTROLS, 'none'], word));
  const isSound = picked.length === 1 || !picked.includes('none');
  demand(isSound, `${name}: expected none alone, or some of ${CONTROLS.join(', ')}`);
  return picked.join(' ');
});

export const readPlayerName = optional((given, name) => {
  const player = text(given, name);
  expect(isPlayerName(player), name, 'a name of 1 to 24 characters', given);
  return player;
});

/** The warning does not quote the value, since a console's text ends up in logs. */
export const readToken = optional((given, name) => {
  demand(typeof given === 'string' && /^[\w-]+\.[\w-]+\.[\w-]+$/.test(given), `${name}: expected a signed JWT`);
  return given;
});
