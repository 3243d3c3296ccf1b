/** scripts/build-worker.ts provides this module. */
declare module 'virtual:solver-worker' {
  /** The text of worker.ts, bundled with all that it imports into one classic script. */
  export const WORKER_TEXT: string;
}
