import { ancestorsOf, type Flow, itemsOf, namePool, type StepNode, withBodies, writesOf } from '@signalbox/graph';

/**
 * An item hides whatever else has its key. So a new For each, in `parent` and round `body`, has keys of its own
 * where the usual ones are taken.
 */
export function freshItemKeys(flow: Flow, parent?: StepNode, body: StepNode[] = []): { as?: string; indexAs?: string } {
  const nested = [...(parent ? [parent, ...ancestorsOf(parent)] : []), ...withBodies(body)];
  const given = nested.flatMap(({ step }) => itemsOf(step) ?? []).flatMap(({ as, indexAs }) => [as, indexAs]);
  const fresh = namePool([...given, ...flow.steps.flatMap(writesOf).map(({ key }) => key)]);
  const [as, indexAs] = [fresh('item'), fresh('index')];
  return { ...(as !== 'item' && { as }), ...(indexAs !== 'index' && { indexAs }) };
}
