import { html, nothing, type TemplateResult } from 'lit';
import type { StringKey } from '../../../../core/i18n/strings.js';
import type { Phrase, Translator } from '../../../../core/i18n/translator.js';
import { button, iconButton } from '../../../../core/ui/buttons.js';
import type { Playback } from '../../playback.js';
import { distinctActionName } from '../../move-words.js';
import { renderScrubber } from '../graph.js';
import type { OpenReview } from '../open-review.js';

const STOP_ICON = 'M7 7h10v10H7z';
const PREVIOUS_ICON = 'M14 6l-6 6 6 6';
export const NEXT_ICON = 'M10 6l6 6-6 6';

/** What the panel frames. Only the body scrolls. */
export interface Page {
  name: 'start' | 'analysis' | 'try' | 'solver';
  title: string;
  subtitle: string;
  tools?: unknown;
  graph?: unknown;
  body: unknown;
  footer: unknown;
}

/** What a page may offer. Whatever the host's `controls` rule out is missing. */
export interface PageActions {
  /** Whether the player may ask the solver about the live game. */
  asksSolver: boolean;
  /** Whether the player may look through the game's positions. */
  hasScrubber: boolean;
  /** What the player can ask the solver about this game. */
  question: StringKey;
  /** Asks that, or first says what it would cost. */
  showSolver(): void;
  askSolver(): void;
  showAnalysis?(): void;
  hint?(): void;
  finish?(): void;
  showWin(): void;
  takeBack?(): void;
  tryAgain?(): void;
}

/** Chinese and Japanese put no space between sentences. */
export const sentences = (t: Translator, phrases: Phrase[]): string =>
  phrases
    .map((phrase) => t(...phrase))
    .join(' ')
    .replaceAll('\u3002 ', '\u3002');

export const paragraph = (t: Translator, className: string, phrases: Phrase[]): unknown =>
  phrases.length ? html`<p class=${className} .textContent=${sentences(t, phrases)}></p>` : nothing;

/** A button that keeps its place, and the focus, while it has nothing to do. */
export const action = (label: string, press: (() => unknown) | false, { primary = false } = {}): TemplateResult =>
  html`<button
    type="button"
    part="button"
    class=${primary && press ? 'primary' : nothing}
    aria-disabled=${!press}
    .textContent=${label}
    @click=${() => press && press()}
  ></button>`;

export const arrows = (previous: string, next: string, go: (step: number) => void): TemplateResult =>
  html`<div class="arrows">
    ${iconButton(PREVIOUS_ICON, previous, () => go(-1))} ${iconButton(NEXT_ICON, next, () => go(1))}
  </div>`;

/** Work that is under way. Without a share that is done, the bar shows only that it goes on. */
export const progress = (label: string, done?: number): TemplateResult =>
  html`<label class="progress"
    ><span .textContent=${label}></span> <progress value=${done ?? nothing}></progress
  ></label>`;

export const playbackControls = (t: Translator, { controls, rest }: Playback, stop: () => void): unknown => [
  controls.map(({ label, take }) => button(t(...label), take)),
  iconButton(STOP_ICON, t('stopShowing', { n: rest.length }), stop),
];

/** A position goes by the move that comes next, which is the one that is lit on the table. */
export const placeName = (t: Translator, { isLive, table }: OpenReview): string => {
  const { at, moves } = table.place;
  if (at < moves) return t('reviewPlace', { n: at + 1, total: moves });
  return t(isLive && at === table.at ? 'reviewNow' : 'reviewEnd');
};

/** The graph and the arrows by which the player goes through the game. `reading` is what the graph says there. */
export function scrubber(
  t: Translator,
  review: OpenReview,
  picture: unknown,
  reading: string,
): Pick<Page, 'tools' | 'graph'> {
  const { record, positions, moves, table } = review;
  const { at } = table;
  const next = at < moves ? t('nextMove', { move: distinctActionName(t, positions[at], record.actions[at]) }) : '';
  const valueText = `${placeName(t, review)}: ${reading}. ${next}`;
  return {
    tools: arrows(t('stepBack'), t('stepForward'), (step) => review.goTo(at + step)),
    graph: renderScrubber(picture, {
      last: moves,
      at,
      label: t('scrubber'),
      valueText,
      onSeek: (to) => review.goTo(to),
    }),
  };
}
