import { LogAddresses } from '../addresses.ts';
import { asksTheSame } from '../call-kinds/registry.ts';
import type { Call } from '../calls.ts';
import type { RunEvent } from '../events.ts';
import { type Exchange, eventsOf, exchangesOf } from '../reports/exchanges.ts';
import type { ScriptedAnswer } from '../scripts/replies.ts';

/** A run's answers by their calls' addresses. Each is good only for a call that is shown the very same. */
export class Recording {
  private readonly exchanges = new Map<string | undefined, Exchange>();
  /** The timers that had not run out when the run was recorded. */
  private readonly running = new Set<string | undefined>();

  constructor(events: RunEvent[]) {
    const addresses = new LogAddresses(events);
    for (const exchange of exchangesOf(events)) this.exchanges.set(addresses.ofCall(exchange.call.id), exchange);
    for (const { call } of eventsOf(events, 'call-made')) {
      const address = addresses.ofCall(call.id);
      if (call.kind === 'timer' && !this.exchanges.has(address)) this.running.add(address);
    }
  }

  /** The run has got no further than this wait. */
  isStillRunning(call: Call): boolean {
    return this.running.has(call.id);
  }

  answer(call: Call): ScriptedAnswer | undefined {
    const recorded = this.exchanges.get(call.id);
    if (!recorded || !asksTheSame(recorded.call, call)) return undefined;
    return { answer: recorded.answer, delayMs: 0, at: recorded.at };
  }

  has(call: Call): boolean {
    return this.exchanges.has(call.id);
  }
}
