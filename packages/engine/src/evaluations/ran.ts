import { Failure, isObject, type Json, type JsonObject, type Value } from '@signalbox/conditions';
import { namesFor } from '@signalbox/graph';
import type { RunEvent } from '../events.ts';
import { eventsOf } from '../reports/exchanges.ts';
import { pathOf } from '../reports/path.ts';
import { outputsAfter, resultAfter, scratchpadAfter, standingOf } from '../reports/report.ts';

/** What a row's run came to. What failed is a `Failure`, so that no check takes an error's words for an answer. */
export class Ran {
  readonly events: RunEvent[];
  readonly input: JsonObject;
  readonly stm: Map<string, Value>;
  /** The result or, in a chat, the last reply. */
  readonly answer: Value;
  /** Each by every name that it may go by. */
  readonly visited: Set<string>;
  readonly skipped: Set<string>;
  readonly outcome: Json;

  constructor(events: RunEvent[]) {
    const [start] = eventsOf(events, 'run-started');
    const finished = eventsOf(events, 'step-finished');
    const failures = new Set(
      finished.flatMap(({ status, result }) => (status === 'failed' ? JSON.stringify(result) : [])),
    );
    const marked = (value: Json): Value =>
      isObject(value) && 'error' in value && failures.has(JSON.stringify(value))
        ? new Failure(String(value.error))
        : value;
    const { ran, skipped } = pathOf(events);
    const askedAPerson = eventsOf(events, 'call-made').some(({ call }) => call.kind === 'review');

    this.events = events;
    this.input = start?.input ?? {};
    this.stm = new Map([
      ...(start?.given?.stm ?? []).map(({ name, value }): [string, Value] => [name, value]),
      ...Object.entries(scratchpadAfter(events)).map(([key, value]): [string, Value] => [key, marked(value)]),
    ]);
    this.answer = start?.chat ? lastReplyIn(events) : (outputsAfter(events) ?? marked(resultAfter(events)));
    this.visited = new Set(ran.flatMap(namesFor));
    this.skipped = new Set(skipped);
    this.outcome = start?.trigger === 'request' && askedAPerson ? 'review' : standingOf(events).outcome;
  }
}

/** All that was said after the user's last message. */
function lastReplyIn(events: RunEvent[]): Value {
  const since = events.slice(events.findLastIndex((event) => event.type === 'said' && event.role === 'user') + 1);
  const [failed] = eventsOf(since, 'turn-failed');
  const said = eventsOf(since, 'said').map(({ text }) => text);
  if (failed || said.length === 0) return new Failure(failed?.error ?? 'The user got no reply.');
  return said.join('\n\n');
}
