/** build/worker.ts provides this module. */
declare module 'virtual:solver-worker' {
  /** Gives a classic script that holds program.ts with all that it imports, and answers jobs. */
  export function workerText(): string;
}
