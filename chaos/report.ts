import { CHECKS, FLOOD_CHECK } from './checks.ts';
import type { Outcome } from './trial.ts';

const BREACHES_SHOWN = 5;

/** Prints what happened and each check's verdict. True if all of them hold. */
export function report(outcome: Outcome, seconds: number): boolean {
  for (const [name, figure] of Object.entries({ ...figuresOf(outcome), seconds: Math.round(seconds) })) {
    console.log(`${String(figure).padStart(7)}  ${name}`);
  }
  const checks = Object.entries(CHECKS).filter(([name]) => outcome.flood || name !== FLOOD_CHECK);
  const verdicts = checks.map(([name, check]) => {
    const breaches = [...check(outcome)];
    console.log(breaches.length === 0 ? `     ok  ${name}` : ` FAILED  ${name} (${breaches.length})`);
    for (const breach of breaches.slice(0, BREACHES_SHOWN)) console.log(`           ${breach}`);
    return breaches.length === 0;
  });
  return verdicts.every(Boolean);
}

function figuresOf(outcome: Outcome): Record<string, number> {
  const { accepted, runs, chats, faults, arrivals, logs, feeds, reconnections, flood } = outcome;
  const events = [...logs.values()].flat().map(({ event }) => event);
  const lookups = arrivals.filter(({ call }) => call.endsWith('/lookup')).map(({ call }) => call);
  const timers = events.flatMap((event) =>
    event.type === 'call-made' && event.call.kind === 'timer' ? event.call : [],
  );
  const isUnknown = (event: (typeof events)[number]): boolean =>
    event.type === 'call-answered' && 'error' in event.answer && event.answer.error.startsWith('The worker stopped');
  return {
    'runs accepted': accepted.length,
    ...(flood && {
      'calls in the flood': flood.accepted.length,
      'of them queued when the rest had ended': flood.overtaken,
    }),
    'requests decided by the policy': runs.policy.length,
    'runs started by the clock': runs.clock.length,
    'chat messages accepted': chats.flatMap((chat) => chat.accepted).length,
    ...countsOf(faults.map((fault) => `times: ${fault}`)),
    'requests to models and tools': arrivals.length,
    ...countsOf(arrivals.flatMap(({ mishap }) => (mishap ? [`of them: ${mishap}`] : []))),
    'tool calls repeated after a crash, being safe to repeat': lookups.length - new Set(lookups).size,
    'tool calls failed as of unknown outcome': events.filter(isUnknown).length,
    'items of lists': events.filter(({ type }) => type === 'item-finished').length,
    ...countsOf(timers.map(({ before }) => (before ? 'retries' : 'waits'))),
    'events in feeds': [...feeds.values()].flat().length,
    'feed reconnections': reconnections,
  };
}

function countsOf(names: string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const name of names.toSorted()) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}
