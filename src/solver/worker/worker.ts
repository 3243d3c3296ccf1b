// The program of the solver's Web Worker. It answers each job that is posted to it, and tells of its progress on the way.
import { createSearch, type Job } from './jobs.js';
import { runToEnd } from '../search/work.js';

self.onmessage = ({ data: job }: MessageEvent<Job>) => {
  const search = createSearch();
  self.postMessage(runToEnd(search(job, (progress) => self.postMessage({ progress }))));
};
