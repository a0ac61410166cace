import { LogAddresses } from '../addresses.ts';
import { asksTheSame } from '../call-kinds/registry.ts';
import type { Answer, Call } from '../calls.ts';
import type { RunEvent } from '../events.ts';
import { type Exchange, exchangesOf } from '../reports/exchanges.ts';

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
