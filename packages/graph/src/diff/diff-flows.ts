import { describeCondition } from '@signalbox/conditions';
import type { Connection, Flow } from '../document/flow.ts';
import type { Step } from '../document/steps.ts';
import { definitionOf, stepName } from '../steps/facts.ts';
import { fieldChanges } from './field-changes.ts';
import { orderChanges } from './order-changes.ts';

export interface Change {
  kind: 'added' | 'removed' | 'changed';
  /** The step or connection, where it is one that changed. */
  at?: string;
  /** A whole sentence. */
  text: string;
}

/** How to compare one of a flow's lists. */
interface Listing<Item> {
  itemsOf(flow: Flow): Item[] | undefined;
  keyOf(item: Item): string;
  /** Such as `the connection from "A" to "B"`. */
  title(item: Item, flow: Flow): string;
  /** What is worth saying of a new one. */
  detail?(item: Item): string | undefined;
  /** The item as it is compared: with its defaults, and without its layout. */
  substance?(item: Item): object;
  drawn?: boolean;
}

const steps: Listing<Step> = {
  itemsOf: (flow) => flow.steps,
  keyOf: ({ id }) => id,
  title: (step) => `the ${definitionOf(step).label} step "${stepName(step)}"`,
  detail: (step) => ('when' in step && step.when ? `on the condition: ${describeCondition(step.when)}` : undefined),
  substance: ({ position: _, ...step }) => step,
  drawn: true,
};

const connections: Listing<Connection> = {
  itemsOf: (flow) => flow.connections,
  keyOf: ({ id }) => id,
  title: ({ from, to, exit }, flow) =>
    `the ${exit ? `${exit} ` : ''}connection from ${nameIn(flow, from)} to ${nameIn(flow, to)}`,
  detail: ({ when }) => when && `on the condition: ${describeCondition(when)}`,
  substance: ({ anchors: _, ...connection }) => connection,
  drawn: true,
};

/** What differs between two versions of a flow, in words. Moving steps, pinning ends and respelling a check are no change. */
export function diffFlows(before: Flow, after: Flow): Change[] {
  const compare = <Item extends object>(listing: Listing<Item>): Change[] => listChanges(listing, before, after);
  return [
    ...fieldChanges(ownFields(before), ownFields(after)).map(
      (text): Change => ({ kind: 'changed', text: sentence(text) }),
    ),
    ...compare({
      itemsOf: (flow) => flow.agents,
      keyOf: ({ id }) => id,
      title: ({ id, name }) => `the agent "${name || id}"`,
    }),
    ...compare(steps),
    ...compare(connections),
    ...orderChanges(before, after).map(({ at, text }): Change => ({ kind: 'changed', at, text: sentence(text) })),
    ...compare({ itemsOf: (flow) => flow.tests, keyOf: ({ name }) => name, title: ({ name }) => `the test "${name}"` }),
    ...compare({
      itemsOf: (flow) => flow.dismissed,
      keyOf: ({ rule, at }) => `${rule} ${at}`,
      title: ({ rule, at }, flow) => `the dismissal of ${rule} at ${nameIn(flow, at)}`,
      detail: ({ reason }) => `because: ${reason}`,
    }),
    ...compare({
      itemsOf: (flow) => flow.notes,
      keyOf: ({ id }) => id,
      title: () => 'a note',
      substance: ({ text }) => ({ text }),
    }),
  ];
}

function ownFields(flow: Flow): object {
  const lists = ['agents', 'steps', 'connections', 'tests', 'dismissed', 'notes'];
  return Object.fromEntries(Object.entries(flow).filter(([name]) => !lists.includes(name)));
}

function listChanges<Item extends object>(listing: Listing<Item>, before: Flow, after: Flow): Change[] {
  const { title, substance = (item): object => item } = listing;
  const [olds, news] = [keyed(listing, before), keyed(listing, after)];
  const change = (kind: Change['kind'], item: Item, text: string): Change => ({
    kind,
    ...(listing.drawn && { at: listing.keyOf(item) }),
    text: sentence(text),
  });
  const removed = [...olds].filter(([key]) => !news.has(key));
  return [
    ...removed.map(([, item]) => change('removed', item, `removed ${title(item, before)}`)),
    ...[...news].flatMap(([key, item]) => {
      const old = olds.get(key);
      if (!old)
        return change('added', item, [`added ${title(item, after)}`, listing.detail?.(item) ?? []].flat().join(', '));
      const texts = old === item ? [] : fieldChanges(substance(old), substance(item));
      return texts.map((text) => change('changed', item, `in ${title(item, after)}, ${text}`));
    }),
  ];
}

/** Two tests may share a name, so the second of a key is matched with the second. */
function keyed<Item>({ itemsOf, keyOf }: Listing<Item>, flow: Flow): Map<string, Item> {
  const counts = new Map<string, number>();
  return new Map(
    itemsOf(flow)?.map((item) => {
      const count = (counts.get(keyOf(item)) ?? 0) + 1;
      counts.set(keyOf(item), count);
      return [`${count} ${keyOf(item)}`, item];
    }),
  );
}

const namesByFlow = new WeakMap<Flow, Map<string, string>>();

function nameIn(flow: Flow, id: string): string {
  const names = namesByFlow.get(flow) ?? new Map(flow.steps.map((step) => [step.id, stepName(step)]));
  namesByFlow.set(flow, names);
  return `"${names.get(id) ?? id}"`;
}

function sentence(clause: string): string {
  return clause.charAt(0).toUpperCase() + clause.slice(1) + (/[.?!]$/.test(clause) ? '' : '.');
}
