import type { Phrase } from '../../core/i18n/translator.js';
import type { Opening, ShownTable } from '../../core/table/shown-table.js';
import { readLayout } from '../../engine/layout.js';
import { legalActions, play } from '../../engine/rules.js';
import type { Action, Position, Step } from '../../engine/types.js';
import { meetsGoal } from './goals.js';
import type { Lesson } from './lessons.js';

/** After this many refusals and wrong tries, the way on is lit up. */
const SLIPS_BEFORE_HELP = 3;

const SPACES_LIT: ShownTable['lit'] = { ids: [], spaces: true };

export type Outcome = 'trying' | 'missed' | 'solved';

/** The first of the cards that an action moves, or nothing for a deal. */
const firstCardOf = ({ columns }: Position, action: Action): unknown =>
  action === 'deal' ? undefined : columns[action.from].cards.at(-action.count);

/** One lesson on the table. A move that puts its goal out of reach is answered at once, and can be taken back. */
export class LessonPlay {
  readonly lesson: Lesson;
  readonly #start: Position;
  readonly #opening: Opening = { resumed: false };
  readonly #played: { action: Action; position: Position }[] = [];
  #steps: readonly Step[] = [];
  #outcome: Outcome = 'trying';
  #why?: Phrase;
  #slips = 0;
  #help?: { action: Action };

  constructor(lesson: Lesson) {
    const { columns, stock = '' } = lesson;
    this.lesson = lesson;
    this.#start = readLayout({ columns, stock });
  }

  get position(): Position {
    return this.#played.at(-1)?.position ?? this.#start;
  }

  get outcome(): Outcome {
    return this.#outcome;
  }

  /** Why the last try was refused, or missed the goal. */
  get why(): Phrase | undefined {
    return this.#why;
  }

  /** What to do next, for a player who has slipped several times. */
  get help(): Action | undefined {
    return this.#help?.action;
  }

  get shown(): ShownTable {
    return {
      position: this.position,
      opening: this.#opening,
      steps: this.#steps,
      hint: this.#help,
      suggested: this.help === 'deal' ? undefined : this.help,
      readOnly: this.#outcome !== 'trying',
      columnsOnly: !this.lesson.stock,
      lit: this.#why?.[0] === 'empty-column' ? SPACES_LIT : undefined,
    };
  }

  /** Gives what the action did, which is nothing if the rules refuse it. */
  play(action: Action): readonly Step[] {
    const before = this.position;
    const played = play(before, action);
    if (!played.ok) {
      this.refuse([played.reason]);
      return [];
    }
    this.#played.push({ action, position: played.position });
    const way = this.#wayFrom(played.position, this.#movesLeft);
    if (!way) this.#slips++;
    this.#steps = played.steps;
    this.#settle(way ? (way.length ? 'trying' : 'solved') : 'missed', way ? undefined : this.#whyNot(before, action));
    return played.steps;
  }

  refuse(why: Phrase): void {
    this.#slips++;
    this.#settle('trying', why);
  }

  /** Takes back the last action, if there is one, and gives it. */
  undo(): Action | undefined {
    const last = this.#played.pop();
    this.#steps = [];
    this.#settle('trying');
    return last?.action;
  }

  get #movesLeft(): number {
    return this.lesson.moves - this.#played.length;
  }

  #settle(outcome: Outcome, why?: Phrase): void {
    const needsHelp = outcome === 'trying' && this.#slips >= SLIPS_BEFORE_HELP;
    const action = needsHelp ? this.#wayFrom(this.position, this.#movesLeft)?.[0] : undefined;
    this.#outcome = outcome;
    this.#why = why;
    this.#help = action && { action };
  }

  #whyNot(before: Position, action: Action): Phrase {
    const { mistake, why } = this.lesson;
    return [why && firstCardOf(before, action) === firstCardOf(this.#start, mistake) ? why : 'missedGoal'];
  }

  /** The actions that meet the goal in time, if any do. A lesson is small enough to try them all. */
  #wayFrom(position: Position, movesLeft: number): Action[] | undefined {
    if (meetsGoal(this.lesson.goal, this.#start, position)) return [];
    for (const action of movesLeft ? legalActions(position) : []) {
      const played = play(position, action);
      const rest = played.ok && this.#wayFrom(played.position, movesLeft - 1);
      if (rest) return [action, ...rest];
    }
  }
}
