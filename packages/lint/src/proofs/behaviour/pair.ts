import type { CompiledFlow } from '@signalbox/engine';
import { type Fields, type FlowShape, inputsAt, type Step, type StepNode } from '@signalbox/graph';
import { Logic } from '../logic/atoms.ts';
import { Budget } from '../logic/budget.ts';
import type { Formula } from '../logic/formulas.ts';
import { Search } from '../logic/search.ts';
import { build, type Ground } from '../model/build.ts';
import { Keys } from '../model/keys.ts';
import type { Model } from '../model/model.ts';
import { anyRequest } from '../model/request.ts';
import { tanglesOf } from '../model/tangles.ts';
import { anyOf } from '../values/unknowns.ts';

/** The old version's, then the new one's. */
export type Both<Each> = [before: Each, after: Each];

export function mapBoth<From, To>([before, after]: Both<From>, change: (each: From, side: 0 | 1) => To): Both<To> {
  return [change(before, 0), change(after, 1)];
}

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

export interface Standing {
  /** It is a request, or is called in one. */
  failsClosed: boolean;
  /** A caller reads its result, so the values count and not only the path. */
  isCalled: boolean;
}

/** Two versions from one start, modelled with the same atoms. The models are built only if they are asked for. */
export class Pair {
  readonly compiled: Both<CompiledFlow>;
  readonly starts: Both<Step>;
  readonly shapes: Both<FlowShape>;
  readonly standing: Standing;
  readonly logic: Logic;
  private readonly search: Search;
  private built: Both<Model> | undefined;

  /** Each of the models, the proofs and the search for witnesses may use `units` of work. */
  constructor(compiled: Both<CompiledFlow>, starts: Both<Step>, standing: Standing, units: number) {
    this.compiled = compiled;
    this.starts = starts;
    this.shapes = mapBoth(compiled, (each, side) => each.waitsFrom(starts[side].id).shape);
    this.standing = standing;
    this.logic = new SharedLogic(new Budget(units));
    this.search = new Search(this.logic);
  }

  get models(): Both<Model> {
    this.built ??= this.build();
    return this.built;
  }

  get inputs(): Both<Fields> {
    return mapBoth(this.compiled, ({ flow }, side) => inputsAt(flow, this.starts[side]) ?? {});
  }

  /** Each step that the start leads to in either version, with what it is in each. The new version's come first, by rank. */
  get steps(): Both<StepNode | undefined>[] {
    const [before, after] = mapBoth(this.shapes, ({ ranked }) => ranked.filter((node) => node.reachable));
    const ids = new Set([...after, ...before].map(({ step }) => step.id));
    const reachable = (node: StepNode | undefined): StepNode | undefined => (node?.reachable ? node : undefined);
    return [...ids].map((id) => mapBoth(this.shapes, (shape) => reachable(shape.node(id))));
  }

  /** Gives nothing if `task` needs more than its share of the budget, with `ahead` such tasks left to do. */
  attempt<Result>(ahead: number, task: (models: Both<Model>) => Result): Result | undefined {
    const { models } = this;
    const { budget } = this.logic;
    return budget.within(budget.shareFor(1, ahead), () => task(models));
  }

  isPossible(formula: Formula): boolean {
    return this.search.isPossible(formula);
  }

  /** The runs that are in one of the two and not in the other. */
  apart([one, other]: Both<Formula>): Formula {
    return this.logic.or(this.logic.without(one, other), this.logic.without(other, one));
  }

  private build(): Both<Model> {
    const { logic, search, shapes } = this;
    const { failsClosed } = this.standing;
    const input = anyOf(
      logic,
      undefined,
      { type: 'object', fields: fittingBoth(this.inputs) },
      { keepsNulls: failsClosed },
    );
    const ground: Ground = { logic, search, failsClosed, input, request: anyRequest(logic, ...shapes) };
    const models = mapBoth(shapes, (shape, side) => {
      const keys = new Keys(shape.flow, shapes[1 - side]?.flow);
      logic.budget.refill();
      const hopeful = build(ground, shape, keys, new Set());
      const tangled = tanglesOf(hopeful);
      logic.budget.refill();
      return tangled.size > 0 ? build(ground, shape, keys, tangled) : hopeful;
    });
    logic.budget.refill();
    return models;
  }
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
