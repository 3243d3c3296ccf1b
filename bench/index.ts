import { buildIfStale, runNode } from '../build/project.js';

const BENCHES = ['solver', 'hints', 'analysis', 'review', 'routes', 'deals', 'results', 'saves', 'leaderboard', 'page'];

const [name, ...options] = process.argv.slice(2);
if (name !== undefined && !BENCHES.includes(name)) {
  console.error(`Usage: npm run bench [-- NAME [options]], where NAME is one of ${BENCHES.join(', ')}`);
  process.exit(name === '--help' ? 0 : 1);
}

// Each gets a process of its own, one after another, so that none disturbs another's timings.
for (const bench of name ? [name] : BENCHES) {
  console.log(`\n== ${bench} ==`);
  const ready = bench !== 'page' || buildIfStale();
  if (!ready || !runNode([`bench/${bench}.ts`, ...options])) process.exitCode = 1;
}
