import { readdirSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { addEnglish, ENGLISH, type Strings } from '../src/core/i18n/strings.js';
import { text as coreText } from '../src/core/i18n/text.js';
import { text as puzzleText } from '../src/puzzle-element/text.js';
import { ROOT } from './project.js';

const FEATURES = join(ROOT, 'src/features');

/** Gives every key with its English. The text of each feature is added to the core's, as when the feature starts. */
export async function allEnglish(): Promise<Strings> {
  const files = readdirSync(FEATURES).flatMap((folder) =>
    ['row.ts', 'text.ts'].map((file) => join(FEATURES, folder, file)),
  );
  addEnglish(coreText);
  for (const file of files.filter(existsSync)) addEnglish((await import(pathToFileURL(file).href)).text);
  return ENGLISH;
}

/** What a translator starts from: the text of all three elements. The standings have only keys of the game. */
export const englishToTranslate = async (): Promise<Strings> => ({ ...(await allEnglish()), ...puzzleText });
