import assert from 'node:assert/strict';
import { test } from 'node:test';
import { emptyDatabase, query, runProgram, winRecord } from '../support/leaderboard-server.js';

test('copies that start at once store each id once, and kill -9 under load loses no acknowledged win', async (t) => {
  const db = await emptyDatabase();
  const programs = [1, 2].map(() => runProgram(t, { LEADERBOARD_DB: db }));
  const [doomed, survivor] = await Promise.all(programs.map(({ ready }) => ready()));
  async function postToBoth(record) {
    const answers = await Promise.all([doomed, survivor].map((copy) => copy.post('Ann', record)));
    assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 201]);
    assert.deepEqual(answers[0].body, answers[1].body);
  }
  await Promise.all(Array.from({ length: 30 }, () => postToBoth(winRecord())));

  const sent = [];
  async function postUntilKilled() {
    for (;;) {
      const post = { record: winRecord() };
      sent.push(post);
      post.answer = await doomed.post('Bob', post.record).catch(() => undefined);
      if (!post.answer) return;
      assert.equal(post.answer.status, 201);
      if (sent.length >= 80) programs[0].child.kill('SIGKILL');
    }
  }
  await Promise.all([programs[0].ended, ...Array.from({ length: 8 }, postUntilKilled)]);

  // The game sends again whatever was not acknowledged.
  const ranks = new Set();
  for (const { record, answer } of sent) {
    const { status, body } = await survivor.post('Bob', record);
    if (answer) assert.deepEqual([status, body], [200, answer.body]);
    ranks.add(body.rank);
  }
  assert.deepEqual([ranks.size, Math.max(...ranks)], [sent.length, 30 + sent.length]);
  for (const count of [
    'count(*) AS n FROM spider_scores',
    'count(*) AS n FROM spider_moves',
    'wins AS n FROM spider_tallies',
  ]) {
    assert.equal(Number((await query(db, `SELECT ${count}`))[0].n), 30 + sent.length, count);
  }
});
