import { compileCheck } from '@signalbox/conditions';
import {
  type Claim,
  claimOf,
  describeGuard,
  describeStepId,
  type Flow,
  type Guarantee,
  type Outcome,
  requestAt,
  withoutItems,
} from '@signalbox/graph';
import type { CompiledFlow } from '../compile/compiled-flow.ts';
import type { EventOf, FinalStatus, RunEvent } from '../events.ts';
import { DEFAULT_START_TIME } from '../machine/clock.ts';
import { Run } from '../machine/run.ts';
import { eventsOf } from '../reports/exchanges.ts';
import { LogMismatchError } from '../resume/mismatch.ts';
import { atOnce, type Sliced } from '../slices.ts';
import { Guard, type GuardedClaim, together } from './guards.ts';

export { mustApprove } from './guards.ts';

/** How a run breaks a guarantee. */
export interface Breach {
  /** The guarantee's id. */
  id: string;
  /** What happened, as a sentence. */
  reason: string;
  /** The execution that breaks it, and its step as events show it. Absent where the run as a whole does. */
  step?: string;
  execution?: number;
}

export interface Claimed {
  id: string;
  claim: Claim;
}

type Fault = Omit<Breach, 'id'>;
type Start = EventOf<'step-started'>;

const ENDS_BY_ITSELF: FinalStatus[] = ['completed', 'failed', 'capped'];
const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const all = new Intl.ListFormat('en-GB', { type: 'conjunction' });

/**
 * The guarantees that a run of `compiled` breaks, in their order. One that is still going breaks only what nothing can
 * put right, and a step that is run alone breaks none.
 */
export function breachesIn(compiled: CompiledFlow, events: RunEvent[], guarantees?: Guarantee[]): Breach[] {
  return atOnce(breachesInSlices(compiled, events, guarantees));
}

export function* breachesInSlices(
  compiled: CompiledFlow,
  events: RunEvent[],
  guarantees: Guarantee[] = compiled.flow.guarantees ?? [],
): Sliced<Breach[]> {
  const { flow } = compiled;
  const [first] = events;
  if (guarantees.length === 0 || first?.type !== 'run-started' || first.given) return [];
  const claims = guarantees
    .filter((guarantee) => isAbout(guarantee, first, flow))
    .map((guarantee) => ({ id: guarantee.id, claim: claimOf(guarantee) }));
  const starts = startsByStep(events);
  const guarded = claims.flatMap(({ claim }) => (claim.kind === 'guarded' && starts.has(claim.step) ? [claim] : []));
  return breachesOf(claims, events, yield* followed(compiled, events, guarded), flow);
}

export function breachesOf(claims: Claimed[], events: RunEvent[], guards: Map<Claim, Guard>, flow: Flow): Breach[] {
  const starts = startsByStep(events);
  return claims.flatMap(({ id, claim }) => {
    const fault =
      claim.kind === 'guarded' ? unguarded(claim, guards.get(claim), flow) : faultOf(claim, events, starts, flow);
    return fault ? [{ id, ...fault }] : [];
  });
}

export function isAbout({ given }: Guarantee, start: EventOf<'run-started'>, { steps }: Flow): boolean {
  if (!given) return true;
  const { input, env, at: now = DEFAULT_START_TIME } = start;
  const trigger = steps.find(({ id }) => id === start.start);
  const scope = { input, env, request: requestAt(trigger, start.request), previous: undefined, stm: new Map(), now };
  return compileCheck(given).decide(scope).verdict === 'true';
}

/** By the ids of the flow's document. */
function startsByStep(events: RunEvent[]): Map<string, Start[]> {
  const starts = new Map<string, Start[]>();
  for (const start of eventsOf(events, 'step-started')) {
    const id = withoutItems(start.step);
    if (!starts.get(id)?.push(start)) starts.set(id, [start]);
  }
  return starts;
}

/** A log says neither what is upstream of an execution nor what that could read, so the engine retraces it. */
function* followed(compiled: CompiledFlow, events: RunEvent[], claims: GuardedClaim[]): Sliced<Map<Claim, Guard>> {
  const guards = new Map<Claim, Guard>(claims.map((claim, place) => [claim, new Guard(claim, place)]));
  if (guards.size === 0) return guards;
  try {
    yield* new Run(compiled, together([...guards.values()])).retrace(events);
  } catch (error) {
    // What was seen up to there stands.
    if (!(error instanceof LogMismatchError)) throw error;
  }
  // Where a log breaks off, the engine may go further than the run did.
  const last = events.findLast((event) => event.type === 'step-started')?.execution ?? 0;
  return new Map([...guards].filter(([, { unguarded }]) => unguarded && unguarded.execution <= last));
}

function unguarded({ after, requires }: GuardedClaim, guard: Guard | undefined, flow: Flow): Fault | undefined {
  if (!guard?.unguarded) return undefined;
  const lacks = [
    after.length > 0 && `not after ${either.format(after.map((id) => describeGuard(id, flow)))}`,
    requires && 'what it requires was not true',
  ].filter((part) => typeof part === 'string');
  return { ...guard.unguarded, reason: `${nameOf(guard.unguarded.step, flow)} ran, but ${lacks.join(', and ')}.` };
}

function faultOf(
  claim: Exclude<Claim, GuardedClaim>,
  events: RunEvent[],
  starts: Map<string, Start[]>,
  flow: Flow,
): Fault | undefined {
  const at = ({ step, execution }: Start, reason: string): Fault => ({ reason, step, execution });
  const names = (ids: string[]): string[] => ids.map((id) => nameOf(id, flow));
  switch (claim.kind) {
    case 'always': {
      const end = events.findLast((event) => event.type === 'run-finished');
      if (!end || !ENDS_BY_ITSELF.includes(end.status) || claim.steps.some((id) => starts.has(id))) return undefined;
      return { reason: `The run ended without reaching ${either.format(names(claim.steps))}.` };
    }
    case 'never': {
      const firsts = claim.steps.flatMap((id) => starts.get(id)?.[0] ?? []);
      const last = firsts.toSorted((a, b) => a.execution - b.execution).at(-1);
      if (!last || firsts.length < claim.steps.length) return undefined;
      return at(last, `${all.format(names(claim.steps))} ran.`);
    }
    case 'once': {
      const seen = new Set<string>();
      const again = starts.get(claim.step)?.find(({ step }) => seen.size === seen.add(step).size);
      return again && at(again, `${nameOf(again.step, flow)} ran a second time.`);
    }
    case 'outcome': {
      const outcome = outcomeOf(events);
      if (!outcome || claim.outcomes.includes(outcome)) return undefined;
      return { reason: `The outcome was ${outcome}.` };
    }
  }
}

/** A run that a limit stops is denied, but has reached no outcome. */
function outcomeOf(events: RunEvent[]): Outcome | null {
  if (eventsOf(events, 'call-made').some(({ call }) => call.kind === 'review')) return 'review';
  const end = events.findLast((event) => event.type === 'run-finished');
  return end && ENDS_BY_ITSELF.includes(end.status) ? end.outcome : null;
}

function nameOf(runId: string, flow: Flow): string {
  return describeStepId(withoutItems(runId), flow);
}
