import { LogAddresses } from '../addresses.ts';
import type { Answer, Call, ToolCall } from '../calls.ts';
import type { RunEvent } from '../events.ts';
import { type Exchange, exchangesOf } from '../reports/exchanges.ts';
import { isSameJson } from './same-json.ts';

/** A run's answers by their calls' addresses. Each is good only for a call that is shown the very same. */
export class Recording {
  private readonly exchanges = new Map<string | undefined, Exchange>();

  constructor(events: RunEvent[]) {
    const addresses = new LogAddresses(events);
    for (const exchange of exchangesOf(events)) this.exchanges.set(addresses.ofCall(exchange.call.id), exchange);
  }

  answer(call: Call): Answer | undefined {
    const recorded = this.exchanges.get(call.id);
    return recorded && asksTheSame(recorded.call, call) ? recorded.answer : undefined;
  }

  has(call: Call): boolean {
    return this.exchanges.has(call.id);
  }
}

export function asksTheSame(one: Call, other: Call): boolean {
  if (one.kind === 'tool' && other.kind === 'tool') return one.tool === other.tool && isSameJson(one.args, other.args);
  return one.kind !== 'tool' && other.kind !== 'tool' && shownBy(one) === shownBy(other);
}

/** All that the model is given, or who is asked to review. */
function shownBy(call: Exclude<Call, ToolCall>): string {
  switch (call.kind) {
    case 'agent': {
      const { model, system, messages, tools, knowledge, handOffs, signals, fields } = call;
      return JSON.stringify([model, system, messages, tools, knowledge, handOffs, signals, fields !== undefined]);
    }
    case 'judge': {
      const questions = call.questions.map(({ question, siblings }) => [question, siblings]);
      return JSON.stringify([call.model, questions, call.subject, call.firstOnly]);
    }
    case 'choice':
      return JSON.stringify([call.model, call.options, call.subject]);
    case 'extract':
      return JSON.stringify([call.model, call.fields, call.transcript]);
    case 'review':
      return JSON.stringify([call.reviewers.toSorted(), call.timeoutMinutes]);
  }
}
