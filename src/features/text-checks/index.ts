// The checks can't run until every feature has brought its text, so the first cards need not wait for them.
import { textChecks, type TextChecks } from '../../core/i18n/text-checks.js';

export const start = (): TextChecks => textChecks;
