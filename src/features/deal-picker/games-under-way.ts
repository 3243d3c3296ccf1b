import { css, html, nothing, type TemplateResult } from 'lit';
import { dealCaption, rulesName } from '../../core/i18n/names.js';
import type { Translator } from '../../core/i18n/translator.js';
import type { SavedGame } from '../../core/storage/saves/saved-games.js';
import { iconButton } from '../../core/ui/buttons.js';
import { BIN_ICON } from '../../core/ui/icons.js';

export const gamesUnderWayStyles = css`
  .under-way ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.4em;
    /* Part of a third row shows that the list scrolls. */
    max-height: 9.4em;
    margin: 0.3em -3px 0;
    padding: 3px;
    overflow-y: auto;
    list-style: none;
  }

  .under-way li {
    display: flex;
    align-items: center;
    gap: 0.2em;
    margin: 0;
  }

  .under-way button.saved-game {
    display: block;
    flex: 1;
    min-width: 0;
    height: auto;
    padding: 0.3em 0.7em;
    text-align: start;
    white-space: normal;
  }

  .saved-game small {
    display: block;
    font-weight: 400;
  }
`;

export interface GamesUnderWay {
  games: readonly SavedGame[];
  resume(game: SavedGame): void;
  giveUp(game: SavedGame): void;
}

/** The list of unfinished games in Choose a deal. */
export function renderGamesUnderWay(t: Translator, { games, resume, giveUp }: GamesUnderWay): unknown {
  const renderGame = (game: SavedGame): TemplateResult => {
    const caption = dealCaption(t, { origin: game, labels: game });
    const notes = [rulesName(t, game), t('movesMade', { n: game.cursor })].filter(Boolean).join(' · ');
    return html`<li>
      <button type="button" part="button" class="saved-game" @click=${() => resume(game)}>
        <span .textContent=${caption}></span>
        <small .textContent=${notes}></small>
      </button>
      ${iconButton(BIN_ICON, t('giveUpGame', { deal: caption }), () => giveUp(game))}
    </li>`;
  };
  if (!games.length) return nothing;
  return html`<div class="under-way">
    <h3 .textContent=${t('gamesUnderWay')}></h3>
    <ul>
      ${games.map(renderGame)}
    </ul>
  </div>`;
}
