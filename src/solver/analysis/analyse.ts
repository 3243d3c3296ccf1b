import { expect, isObject } from '../../engine/checks.js';
import { replay } from '../../engine/record.js';
import { copyAction } from '../../engine/rules.js';
import type { GameRecord } from '../../engine/types.js';
import { expectListener, readRecord } from '../requests.js';
import type { Runner } from '../worker/jobs.js';
import { runInSlices } from '../worker/slices.js';
import type { Analysis, AnalysisOptions, FullAnalysis, FullAnalysisOptions } from './analysis-types.js';

export const publicAnalysis = ({ chances, mistakes, skill, luck }: Analysis): Analysis => ({
  chances: [...chances],
  mistakes: mistakes.map(({ at, played, better, cost, reason }) => ({
    at,
    played: played.map(copyAction),
    better: better.map(copyAction),
    cost,
    reason,
  })),
  skill,
  luck,
});

/** Checks the request, and has the runner analyse the game. */
export async function analyseWith(
  run: Runner,
  record: GameRecord,
  { signal, onProgress }: FullAnalysisOptions = {},
): Promise<FullAnalysis> {
  const { actions, ...origin } = readRecord(record);
  signal?.throwIfAborted();
  const [start] = replay(origin, []);
  const analysis = await run({ kind: 'analysis', start, actions }, { signal, onProgress });
  signal?.throwIfAborted();
  return analysis;
}

/** Judges a game by the cards that its player could see. It works on this thread, and pauses between its searches. */
export async function analyse(record: GameRecord, options: AnalysisOptions = {}): Promise<Analysis> {
  expect(isObject(options as unknown), 'analyse', '{ signal, onProgress }', options);
  const { signal, onProgress } = options;
  expect(!signal || signal.throwIfAborted, 'signal', 'an AbortSignal', signal);
  expectListener(onProgress);
  const report = (analysis: Analysis): void => onProgress?.(publicAnalysis(analysis));
  return publicAnalysis(await analyseWith(runInSlices, record, { signal, onProgress: report }));
}
