import type { Page } from 'puppeteer-core';

/** An event of Chromium's trace. Its times are in microseconds. */
export interface TraceEvent {
  name: string;
  /** The phase, which is `X` for an event with a length. */
  ph: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  /** The length on the thread's own clock, which stands still while the thread waits for a core. */
  tdur?: number;
  args?: { data?: { type?: string } };
}

/** A stretch of the trace's clock. */
export interface Span {
  from: number;
  to: number;
}

const TASK = 'RunTask';

/** The trace events that make up each kind of work. What a task does outside them counts as `other`. */
const EVENTS_BY_KIND = {
  script: [
    'EvaluateScript',
    'FunctionCall',
    'EventDispatch',
    'RunMicrotasks',
    'TimerFire',
    'FireAnimationFrame',
    'RunPostTaskCallback',
  ],
  compile: ['v8.compile', 'V8.CompileCode'],
  style: ['UpdateLayoutTree', 'ParseAuthorStyleSheet'],
  layout: ['Layout'],
  'pre-paint': ['PrePaint'],
  paint: ['Paint'],
  layerize: ['Layerize'],
  commit: ['Commit'],
  'hit test': ['HitTest'],
  collection: ['MinorGC', 'MajorGC'],
  other: [TASK],
};

export type Kind = keyof typeof EVENTS_BY_KIND;
export const KINDS = Object.keys(EVENTS_BY_KIND) as Kind[];
export type Breakdown = Record<Kind, { ms: number; count: number }>;

const KIND_BY_EVENT = new Map(KINDS.flatMap((kind) => EVENTS_BY_KIND[kind].map((name) => [name, kind])));

const CATEGORIES = ['-*', 'blink.user_timing', 'devtools.timeline', 'disabled-by-default-devtools.timeline'];
/** These add an event for each function that is compiled, which slows the page a little. */
const DETAILS = ['v8.execute', 'disabled-by-default-v8.compile'];

/** Traces some work, which must make a `performance.mark('bench:…')`. Gives the page's main thread, in order. */
export async function traceOf(page: Page, detail: boolean, work: () => Promise<void>): Promise<TraceEvent[]> {
  await page.tracing.start({ categories: [...CATEGORIES, ...(detail ? DETAILS : [])] });
  await work();
  const text = new TextDecoder().decode(await page.tracing.stop());
  const { traceEvents } = JSON.parse(text) as { traceEvents: TraceEvent[] };
  const mark = traceEvents.find(({ name }) => name.startsWith('bench:'));
  if (!mark) throw new Error('The trace holds no mark of the bench');
  return traceEvents
    .filter(({ pid, tid }) => pid === mark.pid && tid === mark.tid)
    .sort((one, other) => one.ts - other.ts || (other.dur ?? 0) - (one.dur ?? 0));
}

function required(event: TraceEvent | undefined, what: string): TraceEvent {
  if (!event) throw new Error(`The trace holds no ${what}`);
  return event;
}

export const timeOfMark = (trace: TraceEvent[], mark: string): number =>
  required(
    trace.find(({ name }) => name === mark),
    `mark "${mark}"`,
  ).ts;

/** Gives the time at which the main thread had painted and handed over its last frame before `time`. */
export function lastPaintBefore(trace: TraceEvent[], time: number): number {
  const { ts, dur = 0 } = required(
    trace.findLast(({ name, ts }) => name === 'Commit' && ts < time),
    'painted frame',
  );
  return ts + dur;
}

/** Gives the time of the first press after `time`. */
export const pressAfter = (trace: TraceEvent[], time: number): number =>
  required(
    trace.find(({ name, ts, args }) => name === 'EventTiming' && ts > time && args?.data?.type === 'pointerdown'),
    'timing of a press',
  ).ts;

/** Divides the time of the tasks that run during a span by kind of work. Nested work counts only as the inner kind. */
export function breakDown(trace: TraceEvent[], span: Span): Breakdown {
  const totals = Object.fromEntries(KINDS.map((kind) => [kind, { ms: 0, count: 0 }])) as Breakdown;
  const open: { kind: Kind; end: number }[] = [];
  for (const { name, ph, ts, dur = 0, tdur = dur } of trace) {
    const kind = KIND_BY_EVENT.get(name);
    if (!kind || ph !== 'X') continue;
    while (open.length && open[open.length - 1].end <= ts) open.pop();
    const outer = open.at(-1);
    const isTaskInSpan = name === TASK && ts + dur > span.from && ts < span.to;
    if (!outer && !isTaskInSpan) continue;
    if (outer) totals[outer.kind].ms -= tdur / 1000;
    totals[kind].ms += tdur / 1000;
    if (outer?.kind !== kind) totals[kind].count++;
    open.push({ kind, end: ts + dur });
  }
  return totals;
}

export const totalOf = (breakdown: Breakdown): number => KINDS.reduce((sum, kind) => sum + breakdown[kind].ms, 0);
