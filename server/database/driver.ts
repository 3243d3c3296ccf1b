import type { CompiledQuery, QueryCompiler } from 'kysely';

/**
 * Each lane has connections of its own, so that a slow read holds up neither a win nor a quick read. Slow reads run
 * one at a time.
 */
export type Lane = 'write' | 'quick' | 'slow';

/** The element gives up after 8 seconds, and should hear the 503 before then. A slow read is kept for its next try. */
export const deadlineOf = (lane: Lane): number => (lane === 'slow' ? 30_000 : 5000);

export type Statement = Pick<CompiledQuery, 'sql' | 'parameters'>;

export type Rows = Record<string, unknown>[];

export interface Job {
  lane: Lane;
  statements: Statement[];
  /** The statements are one transaction, and no other such job of any copy runs meanwhile. */
  isAtomic: boolean;
  deadlineMs: number;
}

/** What differs between databases. */
export interface Driver {
  kind: 'file' | 'remote' | 'postgres';
  compiler: QueryCompiler;
  /** Gives the rows of each statement. The signal aborts at the deadline, when nobody waits for them any more. */
  run(job: Job, signal: AbortSignal): Promise<Rows[]>;
  close(): Promise<void>;
}
