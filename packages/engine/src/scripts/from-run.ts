import type { Script } from '@signalbox/graph';
import { callDefinition } from '../call-kinds/registry.ts';
import type { RunEvent } from '../events.ts';
import { eventsOf, exchangesOf } from '../reports/exchanges.ts';
import { ScriptBuilder } from './builder.ts';

/** The script that plays a run again, with every reply that it got. */
export function scriptFromRun(events: RunEvent[]): Script {
  const script = new ScriptBuilder(eventsOf(events, 'said').flatMap(({ role, text }) => (role === 'user' ? text : [])));
  for (const { kind, call, answer } of exchangesOf(events)) callDefinition(kind).toScript(call, answer, script);
  return script.build(eventsOf(events, 'run-started')[0]);
}
