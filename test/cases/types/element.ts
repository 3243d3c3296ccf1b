import { SpiderSolitaire, type Action, type GameRecord, type GameState, type Refusal } from 'spider-solitaire-element';
import { deal, play, verify } from 'spider-solitaire-element/engine';
import german from 'spider-solitaire-element/locales/de';
import { hints, solve } from 'spider-solitaire-element/solver';

const game = document.createElement('spider-solitaire');
game satisfies SpiderSolitaire;
document.querySelector('spider-solitaire')?.state satisfies GameState | null | undefined;

game.suits = 4;
game.strings = german;
// @ts-expect-error A key whose text is gone is unknown.
game.strings = { slips: 'Slips' };
game.strings = { won: 'Solved', winCount: { one: '{n} win', other: '{n} wins' } };
// @ts-expect-error There is no game of three suits.
game.suits = 3;
// @ts-expect-error There is no such key.
game.strings = { wonn: 'Solved' };
// @ts-expect-error It is read-only.
game.state = null;
// @ts-expect-error It is null until the first deal.
void game.state.score;
// @ts-expect-error A move needs its count.
game.play({ from: 0, to: 1 });
// @ts-expect-error There is no such variant.
game.newGame({ variant: 'scorpion' });

const result = game.play('deal');
if (!result.ok) result.reason satisfies Refusal;

game.addEventListener('spider-move', ({ detail }) => detail.action satisfies Action);
game.addEventListener('click', (event) => event.clientX);
document.addEventListener('spider-win', ({ detail }) => detail.record satisfies GameRecord);
window.addEventListener('spider-lose', ({ detail }) => detail.state satisfies GameState);
// @ts-expect-error A move carries no record.
game.addEventListener('spider-move', ({ detail }) => detail.record);
// @ts-expect-error A suit is a letter.
document.body.addEventListener('spider-run', ({ detail }) => detail.suit satisfies number);

const position = deal({ seed: 'today', suits: 2 });
hints([position])[0].action satisfies Action;
// @ts-expect-error A refused action has no position.
void play(position, 'deal').position;
// @ts-expect-error A bad record has no score.
void verify(null).score;
// @ts-expect-error Only a win comes with actions.
void (await solve(position)).actions;
