// The program of the solver's Web Worker. It answers each job that is posted to it with a solution.
import { createSearch, type Job } from './search.js';
import { runToEnd } from './work.js';

self.onmessage = ({ data: job }: MessageEvent<Job>) => {
  const search = createSearch();
  self.postMessage(runToEnd(search(job)));
};
