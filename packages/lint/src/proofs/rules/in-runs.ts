import { type Json, type Path, pathName, readPath, scratchpadOf, showValue } from '@signalbox/conditions';
import { type EventOf, eventsOf, markersIn, type RunEvent, scratchpadAt } from '@signalbox/engine';
import { previousOf, writesOf } from '@signalbox/graph';
import { listed } from '../../words.ts';
import type { Check } from '../model/model.ts';
import type { Visit } from '../model/visit.ts';
import { SAMPLES } from '../witness/candidates.ts';

const VALUES_TOLD = 3;

/** A run's events up to its first failure. */
export function beforeFailure(events: RunEvent[]): RunEvent[] {
  const end = events.findIndex(
    (event) => event.type === 'turn-failed' || (event.type === 'step-finished' && event.status === 'failed'),
  );
  return end < 0 ? events : events.slice(0, end);
}

/** What the checks read in a run, as they were decided. */
export function valuesAt(
  visit: Visit,
  checks: Check[],
  events: RunEvent[],
  decision: EventOf<'decided'>,
): { path: Path; value: Json | undefined; marker?: string }[] {
  const before = events.slice(0, events.indexOf(decision));
  const result = eventsOf(before, 'step-finished').findLast(
    ({ execution }) => execution === decision.execution,
  )?.result;
  const handed = visit.talk
    ? eventsOf(before, 'said').findLast(({ role }) => role === 'user')?.text
    : eventsOf(before, 'step-started').find(({ execution }) => execution === decision.execution)?.previous;
  const [start] = eventsOf(before, 'run-started');
  const scope = {
    input: start?.input ?? {},
    request: start?.request,
    env: start?.env,
    previous: result ?? handed,
    stm: scratchpadOf(scratchpadAt(before, decision.execution)),
  };
  const paths = new Map(checks.flatMap(({ reads }) => reads.map(({ path }) => [pathName(path), path])));
  return [...paths.values()].map((path) => {
    const value = readPath(scope, path) as Json | undefined;
    return { path, value, marker: typeof value === 'string' ? markersIn(markersAt(visit, path), value)[0] : undefined };
  });
}

/** "amount is 100 and score is marked ##MED##". */
export function told(values: ReturnType<typeof valuesAt>): string {
  const clauses = values
    .slice(0, VALUES_TOLD)
    .map(({ path, value, marker }) => `${pathName(path)} is ${marker ? `marked ${marker}` : inWords(value)}`);
  return listed(clauses);
}

/** The text that a witness uses where any would do is no value of the designer's. */
function inWords(value: Json | undefined): string {
  return value === SAMPLES.text ? `text such as ${showValue(value)}` : showValue(value);
}

function markersAt({ model, node }: Visit, { root, keys: [key, ...inside] }: Path): string[] {
  if (root === 'previous' && key === undefined)
    return previousOf(model.flow, { node, moment: 'leaving' }).markers ?? [];
  if (root !== 'stm' || typeof key !== 'string' || inside.length > 0) return [];
  const writes = model.keys.writersOf(key).flatMap(writesOf);
  return [...new Set(writes.flatMap((write) => (write.key === key && write.markers) || []))];
}
