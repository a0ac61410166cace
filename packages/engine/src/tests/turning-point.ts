import {
  type Expectation,
  type FlowShape,
  isSeenFrom,
  itemPrefixOf,
  type Link,
  namesFor,
  type StepNode,
  withoutItems,
} from '@signalbox/graph';
import type { CompiledFlow } from '../compile/compiled-flow.ts';
import type { EventOf, RunEvent } from '../events.ts';
import { eventsOf } from '../reports/exchanges.ts';

export function firstDifference(expected: string[], actual: string[]): number | undefined {
  for (let place = 0; place < Math.max(expected.length, actual.length); place++) {
    const [wanted, found] = [expected[place], actual[place]];
    if (wanted === undefined || found === undefined || !namesFor(found).includes(wanted)) return place;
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
  const visited = new Set(ran.flatMap(namesFor));
  const isUnwanted = ({ step }: { step: string }): boolean => namesFor(step).some((id) => expect.skipped?.includes(id));
  const missed = place === undefined ? expect.visited?.find((id) => !visited.has(id)) : expect.ran?.[place];
  const intruder = place === undefined ? starts.find(isUnwanted) : starts[place];
  const beforeIntruder = eventsOf(intruder ? events.slice(0, events.indexOf(intruder)) : events, 'decided');
  if (missed !== undefined && ran[0] !== undefined) {
    const isNear = (id: string): boolean => isSeenFrom(itemPrefixOf(missed), id);
    const before = new Set(ran.slice(0, place).filter(isNear).map(withoutItems));
    const links = linksNotTaken(compiled.waitsFrom(ran[0]).shape, missed, before);
    const decisions = (place === undefined ? eventsOf(events, 'decided') : beforeIntruder).filter(({ id }) =>
      isNear(id),
    );
    const culprit =
      decisions.findLast(
        ({ id, verdict }) => verdict !== 'true' && links.some((link) => link.connection?.id === withoutItems(id)),
      ) ?? decisions.findLast(({ step }) => links.some((link) => link.from.step.id === withoutItems(step)));
    if (culprit) return culprit;
  }
  const letIn = beforeIntruder.findLast(({ id, step, verdict }) => verdict === 'true' || id === step);
  return intruder || expect.outcome !== undefined ? (letIn ?? beforeIntruder.at(-1)) : undefined;
}

/** The step that an id such as `sorted/sort` or `sorted[2]/sort` ends in. */
function inBody(shape: FlowShape, id: string): StepNode | undefined {
  const node = shape.node(id.slice(id.lastIndexOf('/') + 1));
  return node?.parent && node;
}

/** Walks up from the missed step to the links that leave steps that did run. */
function linksNotTaken(shape: FlowShape, missed: string, ran: Set<string>): Link[] {
  const links: Link[] = [];
  const behind = new Set([shape.node(missed) ?? inBody(shape, missed)]);
  for (const node of behind) {
    if (node?.parent && !ran.has(node.parent.step.id)) behind.add(node.parent);
    for (const link of node?.incoming ?? []) {
      if (ran.has(link.from.step.id)) links.push(link);
      else behind.add(link.from);
    }
  }
  return links;
}
