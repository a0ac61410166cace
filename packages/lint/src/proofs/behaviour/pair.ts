import type { CompiledFlow } from '@signalbox/engine';
import { type Fields, type FlowShape, inputsAt, type Step, type StepNode } from '@signalbox/graph';
import type { Logic } from '../logic/atoms.ts';
import type { Formula } from '../logic/formulas.ts';
import type { Model } from '../model/model.ts';

/** The old version's, then the new one's. */
export type Both<Each> = [before: Each, after: Each];

export function mapBoth<From, To>([before, after]: Both<From>, change: (each: From, side: 0 | 1) => To): Both<To> {
  return [change(before, 0), change(after, 1)];
}

export function areBoth<Each>(some: Both<Each | undefined>): some is Both<Each> {
  return some.every((each) => each !== undefined);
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
  private readonly build: (pair: Pair) => Both<Model>;
  private built: Both<Model> | undefined;

  constructor(
    compiled: Both<CompiledFlow>,
    shapes: Both<FlowShape>,
    standing: Standing,
    logic: Logic,
    build: Pair['build'],
  ) {
    this.compiled = compiled;
    this.starts = mapBoth(shapes, ({ starts }) => (starts[0] as StepNode).step);
    this.shapes = shapes;
    this.standing = standing;
    this.logic = logic;
    this.build = build;
  }

  get models(): Both<Model> {
    this.built ??= this.build(this);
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
    return this.models[0].search.isPossible(formula);
  }

  /** The runs that are in one of the two and not in the other. */
  apart([one, other]: Both<Formula>): Formula {
    return this.logic.or(this.logic.without(one, other), this.logic.without(other, one));
  }
}
