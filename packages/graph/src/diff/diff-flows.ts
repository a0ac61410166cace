import { describeCondition } from '@signalbox/conditions';
import type { Connection, Flow } from '../document/flow.ts';
import type { Step } from '../document/steps.ts';
import { outputTemplatesOf } from '../edits/outputs.ts';
import { flowKindOf, kindName } from '../shape/kind-name.ts';
import { FlowShape } from '../shape/shape.ts';
import type { FlowKind } from '../steps/definition.ts';
import { formulasOf, itemsOf, stepName, templatesOf, withoutLayout } from '../steps/facts.ts';
import { triggerKindOf } from '../steps/triggers.ts';
import { fieldChanges } from './field-changes.ts';
import { guaranteeChanges } from './guarantee-changes.ts';
import { orderChanges } from './order-changes.ts';
import { respelled } from './respelling.ts';

export interface Change {
  kind: 'added' | 'removed' | 'changed';
  /** The step or connection, where it is one that changed. */
  at?: string;
  /** A whole sentence. */
  text: string;
}

/** One of the two versions. */
interface Side {
  flow: Flow;
  shape: FlowShape;
  flowKind: FlowKind;
}

/** How to compare one of a flow's lists. */
interface Listing<Item> {
  itemsOf(flow: Flow): Item[] | undefined;
  keyOf(item: Item): string;
  /** Such as `the connection from "A" to "B"`. */
  title(item: Item, side: Side): string;
  /** What is worth saying of a new one. */
  detail?(item: Item, side: Side): string | undefined;
  /** The item as it is compared: with its defaults, and without its layout. */
  substance?(item: Item): object;
  /** The earlier item, in the later one's spelling where they say the same. */
  respell?(old: Item, item: Item): Item;
  drawn?: boolean;
}

const steps: Listing<Step> = {
  itemsOf: (flow) => flow.steps,
  keyOf: ({ id }) => id,
  title(step, { shape, flowKind }) {
    const title = `the ${kindName(step, flowKind, shape.node(step.id))} step "${stepName(step)}"`;
    // Clients call a tool by its trigger's id, so a new id matters though the name stays.
    return triggerKindOf(step) === 'tool' && stepName(step) !== step.id ? `${title} (the tool ${step.id})` : title;
  },
  detail(step, side) {
    const over = itemsOf(step)?.over;
    const details = [
      step.parent !== undefined && `inside ${nameIn(side, step.parent)}`,
      over && `over ${over}`,
      'when' in step && step.when && `on the condition: ${describeCondition(step.when)}`,
    ];
    return details.filter(Boolean).join(', ') || undefined;
  },
  // A move into a For each, or out of one, is told with the changes of order.
  substance: (step) => ({
    ...withoutLayout(step),
    parent: undefined,
    hasOwnInput: 'input' in step && step.input !== undefined,
    // A step's `inputs` are values, as a Sub-flow's are. Only a flow's are declarations.
    ...('inputs' in step && !('input' in step) && { inputs: undefined, input: step.inputs }),
  }),
  respell: (old, step) => respelled(old, [...templatesOf(step), ...formulasOf(step)]),
  drawn: true,
};

const connections: Listing<Connection> = {
  itemsOf: (flow) => flow.connections,
  keyOf: ({ id }) => id,
  title: ({ from, to, exit }, side) =>
    `the ${exit ? `${exit} ` : ''}connection from ${nameIn(side, from)} to ${nameIn(side, to)}`,
  detail: ({ when }) => when && `on the condition: ${describeCondition(when)}`,
  substance: ({ anchors: _, ...connection }) => connection,
  drawn: true,
};

/** What differs between two versions of a flow, in words. Moving steps, pinning ends and respelling a check or formula are no change. */
export function diffFlows(before: Flow, after: Flow): Change[] {
  const [old, now] = [sideOf(before), sideOf(after)];
  const compare = <Item extends object>(listing: Listing<Item>): Change[] => listChanges(listing, old, now);
  return [
    ...fieldChanges(ownFields(respelled(before, outputTemplatesOf(after))), ownFields(after)).map(
      (text): Change => ({ kind: 'changed', text: sentence(text) }),
    ),
    ...compare({
      itemsOf: (flow) => flow.agents,
      keyOf: ({ id }) => id,
      title: ({ id, name }) => `the agent "${name || id}"`,
    }),
    ...compare(steps),
    ...compare(connections),
    ...orderChanges(old.shape, now.shape).map(
      ({ at, text }): Change => ({ kind: 'changed', at, text: sentence(text) }),
    ),
    ...guaranteeChanges(before, after).map(
      ({ kind, text }): Change => ({ kind: kind === 'added' || kind === 'removed' ? kind : 'changed', text }),
    ),
    ...compare({ itemsOf: (flow) => flow.tests, keyOf: ({ name }) => name, title: ({ name }) => `the test "${name}"` }),
    ...compare({
      itemsOf: (flow) => flow.dismissed,
      keyOf: ({ rule, at }) => `${rule} ${at}`,
      title: ({ rule, at }, side) => `the dismissal of ${rule} at ${nameIn(side, at)}`,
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

function sideOf(flow: Flow): Side {
  return { flow, shape: new FlowShape(flow), flowKind: flowKindOf(flow) };
}

function ownFields(flow: Flow): object {
  const lists = ['agents', 'steps', 'connections', 'guarantees', 'tests', 'dismissed', 'notes'];
  return Object.fromEntries(Object.entries(flow).filter(([name]) => !lists.includes(name)));
}

function listChanges<Item extends object>(listing: Listing<Item>, before: Side, after: Side): Change[] {
  const { title, substance = (item): object => item } = listing;
  const [olds, news] = [keyed(listing, before.flow), keyed(listing, after.flow)];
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
        return change(
          'added',
          item,
          [`added ${title(item, after)}`, listing.detail?.(item, after) ?? []].flat().join(', '),
        );
      const texts = old === item ? [] : fieldChanges(substance(listing.respell?.(old, item) ?? old), substance(item));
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

function nameIn({ shape }: Side, id: string): string {
  const step = shape.node(id)?.step;
  return `"${step ? stepName(step) : id}"`;
}

function sentence(clause: string): string {
  return clause.charAt(0).toUpperCase() + clause.slice(1) + (/[.?!]$/.test(clause) ? '' : '.');
}
