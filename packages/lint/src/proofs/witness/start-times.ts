import { millisecondsOf } from '@signalbox/conditions';
import { definitionOf, type FlowShape, RUN_LIMITS, readingsOf, SECONDS_IN } from '@signalbox/graph';
import { valuesNamedIn } from './named-values.ts';

const TIMES_TRIED = 8;
const DAY = SECONDS_IN.day * 1000;

/** When else a run might start to go another way: around each time that the clock may be compared with, and too early for a Wait. */
export function startTimesFor(shapes: FlowShape[]): string[] {
  const timesIn = (texts: unknown[]): number[] => texts.flatMap((text) => millisecondsOf(String(text)) ?? []);
  const readsClock = shapes.some((shape) =>
    readingsOf(shape.flow, shape).some(({ source }) => JSON.stringify(source).includes('now(')),
  );
  const named = readsClock ? timesIn(valuesNamedIn(shapes)[1] ?? []) : [];
  const ends = timesIn(shapes.flatMap(({ nodes }) => nodes.map(({ step }) => definitionOf(step).pause?.(step).until)));
  const times = [
    ...named.flatMap((time) => [time + 1000, time - 1000]),
    ...ends.map((time) => time - (RUN_LIMITS.waitDays + 1) * DAY),
  ];
  return [...new Set(times)].slice(0, TIMES_TRIED).map((time) => new Date(time).toISOString());
}
