import { Failure, type Value } from '@signalbox/conditions';
import { type Given, type GivenValue, worthSharing } from '@signalbox/engine';
import {
  converses,
  hasBody,
  isInside,
  isTrigger,
  type StepNode,
  stepName,
  usesModel,
  withBodies,
} from '@signalbox/graph';
import type { ValuesSeen } from '../../flow-ui/step-data/values-at.ts';

function givenValue(value: Value): GivenValue {
  return value instanceof Failure ? { value: value.toJSON(), failed: true } : { value };
}

/** What a step is handed when it runs alone: the very values that its panel shows. */
export function givenTo(node: StepNode, { scope, work }: ValuesSeen): Given {
  const stm = [...scope.stm.keys()].map((name) => ({ name, ...givenValue(scope.stm.get(name) as Value) }));
  const asksModel = withBodies([node]).some(({ step }) => usesModel(step));
  return {
    stm,
    previous: scope.previous === undefined ? undefined : givenValue(scope.previous),
    request: scope.request,
    earlier: asksModel ? earlierWork(node, work) : [],
  };
}

/** As a run tells it to a model: nearest first, and of the work before a For each only what all items are shown. */
function earlierWork(reader: StepNode, work: ValuesSeen['work']): Given['earlier'] {
  const latest = work.filter((each) => work.findLast(({ node }) => node === each.node) === each).reverse();
  const told = latest.flatMap(({ node, result, writes }) => {
    const isItem = hasBody(node.step) && isInside(reader, node);
    const hasOwnResult = writes.length > 0 && !isTrigger(node.step) && !converses(node.step);
    if (result === undefined || !(isItem || hasOwnResult)) return [];
    const isNear = node.parent === reader.parent || node === reader.parent;
    return { name: isItem ? 'The item' : stepName(node.step), result, isNear };
  });
  const shared = worthSharing(
    told.filter(({ isNear }) => !isNear),
    ({ result }) => result,
  );
  return [...told.filter(({ isNear }) => isNear), ...shared].map(({ name, result }) => ({
    name,
    ...givenValue(result),
  }));
}
