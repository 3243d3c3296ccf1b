// The puzzle's templates above and below the table.
import { html, nothing, type TemplateResult } from 'lit';
import { HINT_ICON, icon, RESTART_ICON, UNDO_ICON } from '../core/ui/icons.js';
import type { PuzzlePicker } from './puzzle-picker.js';
import type { Sitting } from './sitting.js';
import type { PuzzleTranslator } from './text.js';
import { caption, goalText, type Status } from './words.js';

const ICONS = { before: 'M14 6l-6 6 6 6', after: 'M10 6l6 6-6 6', solution: 'M8 5v14l11-7z' };

/** A host's puzzle may have more moves than there is room to show as dots. */
const MAX_DOTS = 8;

export interface Button {
  label: string;
  path: string;
  /** A button with nothing to do has none. It is only `aria-disabled`, since `disabled` would drop the focus. */
  press?: (() => unknown) | false;
}

function renderButton(kind: string, { label, path, press }: Button): TemplateResult {
  return html`<button
    type="button"
    part="button"
    class=${kind}
    aria-label=${label}
    aria-disabled=${!press}
    @click=${() => press && press()}
  >
    ${icon(path)}<span .textContent=${label}></span>
  </button>`;
}

export function renderHeading(t: PuzzleTranslator, sitting: Sitting, picker: PuzzlePicker): TemplateResult {
  function renderStep(offset: number, label: string, path: string): unknown {
    const day = picker.dayAt(offset);
    const press = day !== undefined && (() => picker.pickDay(day));
    return picker.offersDays ? renderButton('plain day', { label, path, press }) : nothing;
  }
  return html`<div class="heading" part="toolbar">
    ${renderStep(-1, t('dayBefore'), ICONS.before)}
    <span class="caption" .textContent=${caption(t, sitting.day)}></span>
    ${renderStep(1, t('dayAfter'), ICONS.after)}
    <strong class="goal" .textContent=${goalText(t, sitting)}></strong>
  </div>`;
}

export const renderStatus = ({ text, detail }: Status, offer?: Button): TemplateResult =>
  html`<div class="status ${detail ? 'result' : ''}">
    <p part="message"><span .textContent=${text}></span> <small .textContent=${detail ?? ''}></small></p>
    ${offer ? renderButton('primary', offer) : nothing}
  </div>`;

function renderCounter(t: PuzzleTranslator, { line, puzzle: { par } }: Sitting): TemplateResult {
  const moves = line.moves.length;
  const dots = Array.from({ length: par > MAX_DOTS ? 0 : par }, (_, dot) => (dot < moves ? 'used' : ''));
  return html`<div class="counter ${moves > par ? 'over' : ''}">
    <span class="speech" .textContent=${t('moves')}></span>
    <b .textContent=${t('movesOfPar', { moves, par })}></b>
    <span class="dots">${dots.map((kind) => html`<i class=${kind}></i>`)}</span>
  </div>`;
}

export function renderActions(t: PuzzleTranslator, sitting: Sitting, askForSolution: () => void): TemplateResult {
  const { line, progress, showsSolution, canUndo, hasMadePar } = sitting;
  const canRestart = line.moves.length > 0 || showsSolution;
  const canHelp = !hasMadePar && !(showsSolution && !line.isSolved);
  const buttons: Button[] = [
    { label: t('undo'), path: UNDO_ICON, press: canUndo && (() => sitting.undo()) },
    { label: t('puzzleStartAgain'), path: RESTART_ICON, press: canRestart && (() => sitting.startAgain()) },
    progress.help === 'none'
      ? { label: t('puzzleNudge'), path: HINT_ICON, press: canHelp && (() => sitting.nudge()) }
      : { label: t('puzzleSolution'), path: ICONS.solution, press: canHelp && askForSolution },
  ];
  return html`<div class="actions" part="toolbar">
    ${renderCounter(t, sitting)}${buttons.map((button) => renderButton('command', button))}
  </div>`;
}
