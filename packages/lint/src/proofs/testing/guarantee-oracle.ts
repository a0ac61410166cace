import { compileCheck, type Json, scratchpadOf } from '@signalbox/conditions';
import { type EventOf, eventsOf, type RunEvent, reportOf } from '@signalbox/engine';
import { definitionOf, type Flow, FlowShape, type Guarantee, type StepNode, withoutItems } from '@signalbox/graph';

type Start = EventOf<'step-started'>;

/**
 * Whether a run breaks a guarantee, read off its log and the drawing, with none of the engine's own check. It says
 * nothing of `after` and `requires` where it would take that check to tell what is upstream.
 */
export function oracle(flow: Flow, guarantee: Guarantee, events: RunEvent[]): boolean | undefined {
  const { step, always, never, once, outcome } = guarantee;
  if (!fitsGiven(guarantee, events)) return false;
  const report = reportOf(events);
  const ran = report.steps.map(({ id }) => id);
  const hasRun = (id: string): boolean => ran.some((each) => withoutItems(each) === id);
  const hasEnded = ['completed', 'failed', 'capped'].includes(report.status);
  if (always) return hasEnded && !always.some(hasRun);
  if (never) return never.every(hasRun);
  if (once) return ran.some((id, place) => withoutItems(id) === once && ran.indexOf(id) < place);
  if (outcome) {
    const isAsked = events.some((event) => event.type === 'call-made' && event.call.kind === 'review');
    const reached = isAsked ? 'review' : hasEnded && report.outcome;
    return reached ? !outcome.includes(reached) : false;
  }
  const starts = eventsOf(events, 'step-started').filter((start) => withoutItems(start.step) === step);
  if (starts.length === 0) return false;
  const upstreamOf = byDrawing(flow, events) ?? byLine(events);
  if (!upstreamOf) return undefined;
  const verdicts = starts.map((start, place) =>
    isGuarded(flow, guarantee, start, upstreamOf(start), starts[place - 1], events),
  );
  return verdicts.includes(undefined) ? undefined : verdicts.includes(false);
}

export function fitsGiven({ given }: Guarantee, events: RunEvent[]): boolean {
  const scope = { input: inputOf(events), previous: undefined, stm: new Map() };
  return !given || compileCheck(given).verdict(scope) === 'true';
}

function inputOf(events: RunEvent[]): Json | undefined {
  return eventsOf(events, 'run-started')[0]?.input;
}

/** With no loop, what is upstream is what the steps that lead to this one did. */
function byDrawing(flow: Flow, events: RunEvent[]): ((start: Start) => RunEvent[]) | undefined {
  const shape = new FlowShape(flow, eventsOf(events, 'run-started')[0]?.start);
  const isFlat = eventsOf(events, 'step-started').every(({ caller }) => caller === undefined);
  if (!isFlat || shape.nodes.some(({ outgoing }) => outgoing.some(({ loopsBack }) => loopsBack))) return undefined;
  return ({ step }) => {
    const behind = new Set([shape.node(step) as StepNode]);
    for (const { incoming } of behind) for (const { from } of incoming) behind.add(from);
    const ids = [...behind].map((node) => node.step.id);
    return events.filter((event) =>
      event.type === 'moved'
        ? ids.includes(event.to)
        : 'step' in event && event.step !== step && ids.includes(event.step ?? ''),
    );
  };
}

/** Where each step leads to at most one other, all that came before is upstream. */
function byLine(events: RunEvent[]): ((start: Start) => RunEvent[]) | undefined {
  const path = events.filter(({ type }) => type === 'step-started' || type === 'moved');
  const isLine = path.every((event, place) =>
    event.type === 'moved' ? event.by !== 'goBack' && place % 2 === 1 : place % 2 === 0 && !('caller' in event),
  );
  return isLine ? (start) => events.slice(0, events.indexOf(start)) : undefined;
}

function isGuarded(
  flow: Flow,
  { after = [], requires }: Guarantee,
  start: Start,
  upstream: RunEvent[],
  last: Start | undefined,
  events: RunEvent[],
): boolean | undefined {
  const isReview = (id: string): boolean => flow.steps.some((step) => step.id === id && definitionOf(step).form);
  const counts = (event: RunEvent): boolean => {
    if (event.type === 'moved') return event.by !== 'back' && after.includes(event.connection ?? '');
    if (event.type !== 'step-finished' || !after.includes(event.step)) return false;
    return event.status === 'ok' && (!isReview(event.step) || event.result === 'approved');
  };
  if (upstream.slice(last ? upstream.indexOf(last) : 0).some(counts)) return true;
  if (!requires) return false;
  // A log holds a failure as a plain object, and a check reads the two differently.
  if (eventsOf(upstream, 'step-finished').some(({ status }) => status === 'failed')) return undefined;
  const writes = eventsOf(upstream, 'wrote').sort((a, b) => a.order - b.order);
  const written = Object.entries(Object.fromEntries(writes.map(({ key, value }) => [key, value])));
  const stm = scratchpadOf(
    Object.fromEntries(written.flatMap(([key, value]) => (value === undefined ? [] : [[key, value]]))),
  );
  if (JSON.stringify(requires).includes('now()')) return undefined;
  return compileCheck(requires).verdict({ input: inputOf(events), previous: start.previous, stm }) === 'true';
}
