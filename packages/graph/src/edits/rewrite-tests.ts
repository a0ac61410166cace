import type { Flow } from '../document/flow.ts';
import type { FlowTest, Reply } from '../document/script.ts';
import { ancestorsOf } from '../shape/bodies.ts';
import { forAnyItem } from '../shape/item-ids.ts';
import type { StepNode } from '../shape/links.ts';
import type { Place } from '../steps/definition.ts';
import type { Edit } from './edits.ts';
import { valueAt } from './place.ts';

/** The edits that change what is at some places in every saved test, so that a rename breaks none. */
export function rewriteTests(
  flow: Flow,
  placesIn: (test: FlowTest) => Place[],
  change: (value: unknown) => unknown,
): Edit[] {
  return (flow.tests ?? []).flatMap((test, at) =>
    placesIn(test).flatMap((place) => {
      const before = valueAt(test, place);
      const value = before === undefined ? before : change(before);
      return value === before ? [] : { type: 'changeFlow', place: ['tests', at, ...place], value };
    }),
  );
}

function repliesTo(test: FlowTest, node: StepNode): { reply: Reply; place: Place }[] {
  return entriesFor(test.replies, node).flatMap(([key, replies]) =>
    replies.map((reply, at) => ({ reply, place: ['replies', key, at] })),
  );
}

function entriesFor<Entry>(entries: Record<string, Entry> | undefined, node: StepNode): [string, Entry][] {
  const inAnyItem = [...ancestorsOf(node).reverse(), node].map(({ step }) => step.id).join('/');
  return Object.entries(entries ?? {}).filter(([key]) => key === node.step.id || forAnyItem(key) === inAnyItem);
}

/** Where a test holds the values that a step's reviewers give. */
export function reviewValuePlaces(test: FlowTest, node: StepNode): Place[] {
  return entriesFor(test.reviews, node).flatMap(([key, answers]) =>
    Array.isArray(answers) ? answers.map((_, at) => ['reviews', key, at, 'values']) : [['reviews', key, 'values']],
  );
}

/** Where a test holds the text of a step's replies, for any item. */
export function replyPlaces(test: FlowTest, node: StepNode): Place[] {
  return repliesTo(test, node).map(({ reply, place }) => (typeof reply === 'string' ? place : [...place, 'text']));
}

/** Where a test holds what a step's tool or code gives. The result of an agent's own tool is not the step's. */
export function resultPlaces(test: FlowTest, node: StepNode): Place[] {
  return repliesTo(test, node).flatMap(({ reply, place }) => (valueAt(reply, ['tool']) ? [] : [[...place, 'result']]));
}

/** Where a test holds what is extracted from its messages. */
export function extractionPlaces({ messages = [] }: FlowTest): Place[] {
  return messages.flatMap((message, at) => {
    const prompts = Object.keys((typeof message === 'object' && message.at) || {});
    return [[], ...prompts.map((id) => ['at', id])].map((place) => ['messages', at, ...place, 'extract']);
  });
}
