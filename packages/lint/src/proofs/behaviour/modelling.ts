import type { CompiledFlow } from '@signalbox/engine';
import { type Fields, type Flow, flowCalledBy, type Step, type StepNode } from '@signalbox/graph';
import { CallTree } from '../guarantees/call-tree.ts';
import { modelled } from '../guarantees/modelling.ts';
import { Logic } from '../logic/atoms.ts';
import { Budget } from '../logic/budget.ts';
import { Search } from '../logic/search.ts';
import { build, type Ground } from '../model/build.ts';
import { Keys } from '../model/keys.ts';
import type { Model } from '../model/model.ts';
import { anyRequest } from '../model/request.ts';
import { tanglesOf } from '../model/tangles.ts';
import { anyOf } from '../values/unknowns.ts';
import { AnyVariables } from '../values/variables.ts';
import { areBoth, type Both, mapBoth, Pair, type Standing } from './pair.ts';

/** Gives an unknown to the second version that the first has made under the same name. */
class SharedLogic extends Logic {
  private readonly unknowns = new Map<string, unknown>();

  override named<Made>(name: () => unknown[], make: () => Made): Made {
    const key = JSON.stringify(name());
    this.budget.spend(1 + (key.length >> 6));
    if (!this.unknowns.has(key)) this.unknowns.set(key, make());
    return this.unknowns.get(key) as Made;
  }
}

/** For proofs. A called flow may do anything, and the same in both. Each stage of the work may use `units`. */
export function pairOf(compiled: Both<CompiledFlow>, starts: Both<Step>, standing: Standing, units: number): Pair {
  const shapes = mapBoth(compiled, (each, side) => each.waitsFrom(starts[side].id).shape);
  return new Pair(compiled, shapes, standing, new SharedLogic(new Budget(units)), (pair) => {
    const { budget } = pair.logic;
    const ground = groundOf(pair);
    return mapBoth(shapes, (shape, side) => {
      const keys = new Keys(shape.flow, shapes[1 - side]?.flow);
      const hopeful = build(ground, shape, keys, new Set());
      const tangled = tanglesOf(hopeful);
      budget.refill();
      const model = tangled.size > 0 ? build(ground, shape, keys, tangled) : hopeful;
      budget.refill();
      return model;
    });
  });
}

/** For witnesses only. It follows the called flows, whose steps may share an unknown with others of the same id. */
export function throughCalls(pair: Pair, units: number): Pair {
  const { compiled, starts, standing } = pair;
  if (compiled.every(({ called }) => called.size === 0)) return pair;
  const trees = mapBoth(compiled, (each, side) => {
    const flows = flowsCalledBy(each);
    return new CallTree(each.flow, starts[side], (name) => flows.get(name));
  });
  const shapes = mapBoth(trees, ({ root }) => root);
  return new Pair(compiled, shapes, standing, new SharedLogic(new Budget(units)), (following) => {
    const ground = groundOf(following);
    return mapBoth(trees, (tree) => modelled(tree, ground, new Set()).root);
  });
}

/** The flows that a step calls in the two versions, where both are followed. */
export function calledAt(pair: Pair, callers: Both<StepNode>): Pair | undefined {
  const models = mapBoth(pair.models, ({ calls }, side) => calls?.modelAt(callers[side]));
  const compiled = mapBoth(pair.compiled, ({ called }, side) => called.get(flowCalledBy(callers[side].step) ?? ''));
  if (!areBoth(models) || !areBoth(compiled)) return undefined;
  const shapes = mapBoth(models, ({ shape }) => shape);
  return new Pair(compiled, shapes, { ...pair.standing, isCalled: true }, pair.logic, (): Both<Model> => models);
}

function flowsCalledBy(caller: CompiledFlow): Map<string, Flow> {
  const all = new Map(caller.called);
  for (const { called } of all.values()) for (const [name, each] of called) all.set(name, each);
  return new Map([...all].map(([name, { flow }]) => [name, flow]));
}

function groundOf({ logic, shapes, inputs, standing: { failsClosed } }: Pair): Ground {
  const input = anyOf(logic, undefined, { type: 'object', fields: fittingBoth(inputs) }, { keepsNulls: failsClosed });
  const request = anyRequest(logic, ...shapes);
  return { logic, search: new Search(logic), failsClosed, input, request, env: new AnyVariables(logic) };
}

/** A witness must start both versions. */
function fittingBoth([before, after]: Both<Fields>): Fields {
  const inBoth = Object.entries(after).flatMap(([name, field]) => {
    const old = Object.hasOwn(before, name) ? before[name] : undefined;
    if (!old) return [];
    const options = field.options?.filter((option) => old.options?.includes(option) ?? true) ?? old.options;
    const fields = (field.fields || old.fields) && fittingBoth([old.fields ?? {}, field.fields ?? {}]);
    return [[name, { ...field, required: field.required || old.required, options, fields }]];
  });
  return { ...before, ...after, ...Object.fromEntries(inBoth) };
}
