import { mean, percent, reportTarget } from './measure.js';

const FIFTHS = 5;
/** With fewer games than this in a fifth, luck alone often moves its share of wins by more than the target. */
const ENOUGH_GAMES = 100;
const TARGET_ERROR = 0.05;

/** For each fifth of the range, prints the mean chance that positions were given, and the share of them that were won. */
export function reportCalibration(games: { chances: number[]; won: boolean }[]): void {
  // A line counts once however many moves it has, and a result that is already certain is no estimate.
  const positions = games.flatMap((game) =>
    game.chances
      .filter((chance, index) => chance > 0 && chance < 1 && chance !== game.chances[index - 1])
      .map((chance) => ({ chance, game })),
  );
  let worst = 0;
  for (let fifth = 0; fifth < FIFTHS; fifth++) {
    const within = positions.filter(({ chance }) => Math.min(FIFTHS - 1, Math.floor(FIFTHS * chance)) === fifth);
    if (!within.length) continue;
    const count = new Set(within.map(({ game }) => game)).size;
    const said = mean(within.map(({ chance }) => chance));
    const won = mean(within.map(({ game }) => Number(game.won)));
    if (count >= ENOUGH_GAMES) worst = Math.max(worst, Math.abs(said - won));
    console.log(`  the analysis said ${percent(said, 1)}, and ${percent(won, 1)} were won, in ${count} games`);
  }
  reportTarget(`within ${100 * TARGET_ERROR} points in each fifth with ${ENOUGH_GAMES} games`, worst <= TARGET_ERROR);
}
