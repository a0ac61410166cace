import type { Script } from '@signalbox/graph';
import { callDefinition } from '../call-kinds/registry.ts';
import type { RunEvent } from '../events.ts';
import { type Exchange, eventsOf, exchangesOf } from '../reports/exchanges.ts';
import { ScriptBuilder } from './builder.ts';

/** The script that plays a run again, with every reply that it got, but for code that would give the same again. */
export function scriptFromRun(events: RunEvent[]): Script {
  const script = new ScriptBuilder(eventsOf(events, 'said').filter(({ role }) => role === 'user'));
  const exchanges = exchangesOf(events);
  // A step's replies are a list, so it has all of them or none.
  const needsReplies = new Set(exchanges.filter(needsReply).map(({ call }) => call.step));
  for (const { kind, call, answer } of exchanges) {
    if (needsReplies.has(call.step)) callDefinition(kind).toScript(call, answer, script);
  }
  return script.build(eventsOf(events, 'run-started')[0]);
}

function needsReply({ call, answer }: Exchange): boolean {
  const isWritten = call.kind === 'memory' && call.write !== undefined && !('error' in answer);
  return !isWritten && !('repeatable' in answer);
}
