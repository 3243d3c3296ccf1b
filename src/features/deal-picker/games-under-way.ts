import { css, html, nothing, type TemplateResult } from 'lit';
import { dealCaption, rulesName } from '../../core/i18n/names.js';
import type { Translator } from '../../core/i18n/translator.js';
import type { SavedGame } from '../../core/storage/saves/saved-games.js';
import { button, iconButton } from '../../core/ui/buttons.js';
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

  .halves[hidden] {
    display: none;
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
  /** There is none once all the games are listed. */
  showMore?(): void;
}

const captionOf = (t: Translator, game: SavedGame): string => dealCaption(t, { origin: game, labels: game });

const notesOf = (t: Translator, game: SavedGame): string =>
  [rulesName(t, game), t('movesMade', { n: game.cursor })].filter(Boolean).join(' · ');

/** Asks before one of the list is given up. */
export const renderGiveUpQuestion = (t: Translator, game: SavedGame, answer: (yes: boolean) => void): TemplateResult =>
  html`<div class="question stack" role="alert">
    <h3 .textContent=${t('confirmTitle')}></h3>
    <p><b .textContent=${captionOf(t, game)}></b><br /><span .textContent=${notesOf(t, game)}></span></p>
    ${game.layout ? nothing : html`<p .textContent=${t('confirmText')}></p>`}
    <div class="row">
      ${button(t('keepPlaying'), () => answer(false))}
      ${button(t('confirmGiveUp'), () => answer(true), { primary: true })}
    </div>
  </div>`;

/** The list of unfinished games in Choose a deal. */
export function renderGamesUnderWay(t: Translator, { games, resume, giveUp, showMore }: GamesUnderWay): unknown {
  const renderGame = (game: SavedGame): TemplateResult => {
    const caption = captionOf(t, game);
    return html`<li>
      <button type="button" part="button" class="saved-game" @click=${() => resume(game)}>
        <span .textContent=${caption}></span>
        <small .textContent=${notesOf(t, game)}></small>
      </button>
      ${iconButton(BIN_ICON, t('giveUpGame', { deal: caption }), () => giveUp(game))}
    </li>`;
  };
  if (!games.length) return nothing;
  return html`<div class="under-way">
    <h3 .textContent=${t('gamesUnderWay')}></h3>
    <ul>
      ${games.map(renderGame)} ${showMore ? html`<li class="row">${button(t('olderGames'), showMore)}</li>` : nothing}
    </ul>
  </div>`;
}
