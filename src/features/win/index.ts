import type { Core } from '../../core/element/core.js';
import type { WinApi } from '../../shared/win-api.js';
import { WinPresenter } from './win-presenter.js';

export { text } from './text.js';

export const needs = ['leaderboard'] as const;

export const start = (core: Core): WinApi => new WinPresenter(core);
