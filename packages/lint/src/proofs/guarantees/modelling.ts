import { type Path, readsOf, readsOfTemplate } from '@signalbox/conditions';
import { checksOf, type FlowShape, outputTemplatesOf, requestAt, type StepNode, withBodies } from '@signalbox/graph';
import { ODD } from '../logic/atoms.ts';
import { build, type Ground, groundFor } from '../model/build.ts';
import { Keys } from '../model/keys.ts';
import type { CalledFlows, Model } from '../model/model.ts';
import { tanglesOf } from '../model/tangles.ts';
import { constant, either, only } from '../values/cases.ts';
import type { CallTree } from './call-tree.ts';
import { inputOfCall, resultOfCall } from './called.ts';
import { everRuled, rulingsIn, surelyRuled } from './outcomes.ts';
import { Runs } from './runs.ts';

/** All runs from one start. The `hopeful` view takes rounds of a loop never to mix: no proof, but it steers runs better. */
export function runsOf(tree: CallTree, units: number): { sound: Runs; hopeful: Runs } {
  const hopeful = modelled(tree, groundFor(tree.root, units), new Set());
  const models = new Set(hopeful.nodesIn().map((node) => hopeful.partOf(node).model));
  const tangled = new Set([...models].flatMap((model) => withBodies(tanglesOf(model))));
  for (const node of tangled) for (const inner of tree.called.get(node)?.nodes ?? []) tangled.add(inner);
  return { hopeful, sound: tangled.size > 0 ? modelled(tree, groundFor(tree.root, units), tangled) : hopeful };
}

export function modelled(tree: CallTree, ground: Ground, tangled: Set<StepNode>): Runs {
  const { logic } = ground;
  const runs = new Runs(tree, logic);
  const required = (tree.root.flow.guarantees ?? []).flatMap(checksOf).flatMap(({ check }) => readsOf(check));
  const add = (shape: FlowShape, own: Partial<Ground>): Model => {
    const outputs =
      shape === tree.root ? [] : outputTemplatesOf(shape.flow).flatMap(({ text }) => readsOfTemplate(text));
    const keys = new Keys(shape.flow, undefined, [...required, ...outputs].map(keyOf));
    const model = build({ ...ground, calls, ...own }, shape, keys, tangled);
    runs.add(model, tangled);
    return model;
  };
  const calls: CalledFlows = {
    modelAt: (caller) => runs.calledBy(caller)?.model,
    follow(visit, when) {
      const { node } = visit;
      const shape = tree.called.get(node);
      if (!shape) return undefined;
      const { input, refused } = inputOfCall(visit, shape);
      const request = only(constant(requestAt(shape.starts[0]?.step)));
      const model = add(shape, { input, request });
      // Any outcome that is reached in there stops the caller's branch.
      const rulings = rulingsIn(runs, shape).filter(({ kind }) => kind !== 'asked');
      const mayStop = logic.and(everRuled(runs, rulings, node), logic.free(node, ODD));
      const stops = logic.without(logic.or(surelyRuled(runs, rulings, node), mayStop), refused);
      const result = either(logic, refused, visit.anyFailure(), resultOfCall(runs, visit, model));
      runs.entered.set(node, logic.and(visit.reach, logic.without(when, refused)));
      return { result, stops };
    },
  };
  add(tree.root, {});
  logic.budget.refill();
  return runs;
}

function keyOf({ path }: { path: Path }): unknown {
  return path.root === 'stm' ? path.keys[0] : undefined;
}
