import type { Core } from '../../core/element/core.js';

export const isNeeded = ({ host }: Core): boolean => !!host.deck;
