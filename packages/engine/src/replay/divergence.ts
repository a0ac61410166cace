import type { EventOf, RunEvent } from '../events.ts';
import { eventsOf } from '../reports/exchanges.ts';
import { standingOf } from '../reports/report.ts';

export interface Divergence {
  at?: string;
  reason: string;
}

/**
 * Where two runs part, if they take another path or end otherwise. The order of parallel branches doesn't count.
 * With `partial`, one of them was cut short, so only what both decided is compared.
 */
export function divergenceOf(
  before: RunEvent[],
  after: RunEvent[],
  { partial }: { partial: boolean },
): Divergence | undefined {
  if (partial) return changedDecision(before, after);
  const difference = changedSteps(before, after) ?? changedEnding(before, after);
  return difference && (changedDecision(before, after) ?? newDecision(before, after) ?? difference);
}

function changedDecision(before: RunEvent[], after: RunEvent[]): Divergence | undefined {
  const earlier = new Map<string, EventOf<'decided'>[]>();
  for (const decision of eventsOf(before, 'decided').reverse()) {
    if (!earlier.get(decision.id)?.push(decision)) earlier.set(decision.id, [decision]);
  }
  for (const { id, verdict, reason } of eventsOf(after, 'decided')) {
    const was = earlier.get(id)?.pop()?.verdict;
    if (was && was !== verdict) return { at: id, reason: `"${id}" was ${was} and is now ${verdict}: ${reason}.` };
  }
  return undefined;
}

function newDecision(before: RunEvent[], after: RunEvent[]): Divergence | undefined {
  const known = new Set(eventsOf(before, 'decided').map(({ id }) => id));
  const fresh = eventsOf(after, 'decided').filter(({ id }) => !known.has(id));
  const decision = fresh.find(({ verdict }) => verdict !== 'false') ?? fresh[0];
  return (
    decision && {
      at: decision.id,
      reason: `"${decision.id}" is now decided, and is ${decision.verdict}: ${decision.reason}.`,
    }
  );
}

function changedSteps(before: RunEvent[], after: RunEvent[]): Divergence | undefined {
  const surplus = new Map<string, number>();
  for (const { step } of eventsOf(after, 'step-started')) surplus.set(step, (surplus.get(step) ?? 0) + 1);
  for (const { step } of eventsOf(before, 'step-started')) surplus.set(step, (surplus.get(step) ?? 0) - 1);
  const [at, more] = [...surplus].find(([, count]) => count !== 0) ?? [];
  if (more === undefined) return undefined;
  return { at, reason: more > 0 ? `"${at}" now runs where it didn't.` : `"${at}" no longer runs where it did.` };
}

function changedEnding(before: RunEvent[], after: RunEvent[]): Divergence | undefined {
  const [was, now] = [endingOf(before), endingOf(after)];
  if (was === now) return undefined;
  const at = after.findLast((event) => event.type === 'outcome-reached' || event.type === 'cap-reached')?.step;
  return { at, reason: `It was ${was}, and is now ${now}.` };
}

function endingOf(events: RunEvent[]): string {
  const { status, outcome } = standingOf(events);
  const reviewed = events.some((event) => event.type === 'call-made' && event.call.kind === 'review');
  return `${status}${outcome ? ` with ${outcome}` : ''}${reviewed && outcome !== 'review' ? ' after a review' : ''}`;
}
