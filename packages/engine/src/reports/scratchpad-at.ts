import type { Json, JsonObject } from '@signalbox/conditions';
import type { EventOf, RunEvent } from '../events.ts';
import { eventsOf } from './exchanges.ts';

type Start = EventOf<'step-started'>;

/**
 * All that has been written in the flow that an execution is in, on any branch. For one inside a For each, that is what
 * was written round it, then its item and index, and then what that item wrote.
 */
export function scratchpadAt(events: RunEvent[], execution: number): JsonObject {
  const starts = new Map(eventsOf(events, 'step-started').map((start) => [start.execution, start]));
  // A delegate, which has a `task`, is in its caller's flow.
  const placed = (number = 0): Start | undefined => {
    const start = starts.get(number);
    return start?.task === undefined ? start : placed(start.caller);
  };
  const levels: Start[] = [];
  for (let level = placed(execution); level; level = level.item === undefined ? undefined : placed(level.caller))
    levels.unshift(level);

  const values = new Map<string, Json | undefined>();
  for (const { caller, item: index } of levels) {
    const list = eventsOf(events, 'items-found').find((found) => found.execution === caller);
    const started = eventsOf(events, 'item-started').find((it) => it.execution === caller && it.index === index);
    if (list && started) values.set(list.indexAs, index).set(list.as, started.item);
    const writes = eventsOf(events, 'wrote').filter((write) => {
      const writer = placed(write.execution);
      return writer?.caller === caller && writer?.item === index;
    });
    for (const { key, value } of writes.sort((a, b) => a.order - b.order)) values.set(key, value);
  }
  return Object.fromEntries([...values].flatMap(([key, value]) => (value === undefined ? [] : [[key, value]])));
}
