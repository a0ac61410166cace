import type { Expectation, FlowShape, Link } from '@signalbox/graph';
import type { CompiledFlow } from '../compile/compiled-flow.ts';
import type { EventOf, RunEvent } from '../events.ts';
import { eventsOf } from '../reports/exchanges.ts';

export function firstDifference(expected: string[], actual: string[]): number | undefined {
  for (let place = 0; place < Math.max(expected.length, actual.length); place++) {
    if (expected[place] !== actual[place]) return place;
  }
  return undefined;
}

/** The decision that kept an expected step from running, or else the one that let an unexpected step run. */
export function turningPoint(
  compiled: CompiledFlow,
  expect: Expectation,
  events: RunEvent[],
): EventOf<'decided'> | undefined {
  const starts = eventsOf(events, 'step-started');
  const ran = starts.map((event) => event.step);
  const place = expect.ran && firstDifference(expect.ran, ran);
  const missed = place === undefined ? expect.visited?.find((id) => !ran.includes(id)) : expect.ran?.[place];
  const intruder = place === undefined ? starts.find(({ step }) => expect.skipped?.includes(step)) : starts[place];
  const beforeIntruder = eventsOf(intruder ? events.slice(0, events.indexOf(intruder)) : events, 'decided');
  if (missed !== undefined && ran[0] !== undefined) {
    const links = linksNotTaken(compiled.waitsFrom(ran[0]).shape, missed, new Set(ran.slice(0, place)));
    const decisions = place === undefined ? eventsOf(events, 'decided') : beforeIntruder;
    const culprit =
      decisions.findLast(({ id, verdict }) => verdict !== 'true' && links.some((link) => link.connection?.id === id)) ??
      decisions.findLast(({ step }) => links.some((link) => link.from.step.id === step));
    if (culprit) return culprit;
  }
  const letIn = beforeIntruder.findLast(({ id, step, verdict }) => verdict === 'true' || id === step);
  return intruder || expect.outcome !== undefined ? (letIn ?? beforeIntruder.at(-1)) : undefined;
}

/** Walks up from the missed step to the links that leave steps that did run. */
function linksNotTaken(shape: FlowShape, missed: string, ran: Set<string>): Link[] {
  const links: Link[] = [];
  const behind = new Set([shape.node(missed)]);
  for (const node of behind) {
    for (const link of node?.incoming ?? []) {
      if (ran.has(link.from.step.id)) links.push(link);
      else behind.add(link.from);
    }
  }
  return links;
}
