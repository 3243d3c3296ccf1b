import { describe, it } from 'node:test';
import { expect } from 'chai';
import { legalActions, parseLayout } from '../../src/engine/index.js';
import { LessonPlay } from '../../src/features/lessons/lesson-play.js';
import { LESSONS } from '../../src/features/lessons/lessons.js';
import { SOLUTIONS } from '../support/lessons.js';

const RULES = ['wrong-rank', 'not-a-sequence', 'empty-column'];

function after(lesson, actions) {
  const current = new LessonPlay(lesson);
  for (const action of actions) current.play(action);
  return current;
}

for (const [at, lesson] of LESSONS.entries()) {
  describe(lesson.name, () => {
    it('can be solved in its moves, and in no fewer', () => {
      expect([after(lesson, SOLUTIONS[at]).outcome, SOLUTIONS[at].length]).to.eql(['solved', lesson.moves]);
      const shorter = { ...lesson, moves: lesson.moves - 1 };
      const firsts = shorter.moves ? legalActions(after(lesson, []).position) : [];
      for (const action of firsts) expect(after(shorter, [action]).outcome).to.equal('missed');
      if (lesson.stock) parseLayout(lesson);
    });

    it('answers its tempting mistake with why, and can then be solved', () => {
      const current = after(lesson, [lesson.mistake]);
      expect(current.outcome).to.equal(lesson.why ? 'missed' : 'trying');
      expect(current.why[0]).to.be.oneOf(lesson.why ? [lesson.why] : RULES);
      current.undo();
      for (const action of SOLUTIONS[at]) current.play(action);
      expect([current.outcome, current.why]).to.eql(['solved', undefined]);
    });

    it('lights the way after three slips, and not before', () => {
      const current = new LessonPlay(lesson);
      for (let slips = 0; slips < 3; slips++) {
        expect(current.help).to.equal(undefined);
        current.play(lesson.mistake);
        current.undo();
      }
      for (let made = 0; made < lesson.moves; made++) current.play(current.help);
      expect(current.outcome).to.equal('solved');
    });
  });
}
