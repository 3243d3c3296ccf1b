import { createRef } from 'react';
import type { SpiderSolitaire } from 'spider-solitaire-element';
import 'spider-solitaire-element/jsx';

<spider-solitaire suits="2" seed="daily" winnable className="wide" id="a" key="a" ref={createRef<SpiderSolitaire>()} />;
<spider-solitaire suits={4} seed={null} sound={false} theme={undefined} strings={{ won: 'Solved' }} />;
<spider-solitaire onspider-win={({ detail }) => detail.record.id satisfies string}>
  <b slot="score" />
</spider-solitaire>;
<spider-puzzle day="daily" strings={{ puzzleNudge: 'Clue' }} onspider-solved={({ detail }) => detail.par satisfies number} />;

// @ts-expect-error There is no such goal.
<spider-puzzle puzzle={{ layout: { columns: [], stock: '' }, goal: 'win' }} />;
<spider-standings leaderboard="/scores" period="week" suits="2" limit="5" />;

// @ts-expect-error There is no such period.
<spider-standings period="year" />;
// @ts-expect-error There is no game of three suits.
<spider-solitaire suits={3} />;
// @ts-expect-error There is no such theme.
<spider-solitaire theme="neon" />;
// @ts-expect-error It is read-only.
<spider-solitaire state={null} />;
// @ts-expect-error React would listen for "SpiderWin".
<spider-solitaire onSpiderWin={() => {}} />;
// @ts-expect-error A move carries no record.
<spider-solitaire onspider-move={({ detail }) => detail.record} />;
// @ts-expect-error It is not a div.
<spider-solitaire ref={createRef<HTMLDivElement>()} />;
