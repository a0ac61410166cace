import {
  type Flow,
  FlowShape,
  hiddenRootsOf,
  inputShape,
  isRequestTrigger,
  type StepNode,
  startsOf,
  withBodies,
} from '@signalbox/graph';
import { Logic } from '../logic/atoms.ts';
import { Budget } from '../logic/budget.ts';
import { ALWAYS, NEVER } from '../logic/formulas.ts';
import { Search } from '../logic/search.ts';
import { anyOf } from '../values/unknowns.ts';
import { AnyVariables } from '../values/variables.ts';
import { type Departures, enter } from './entering.ts';
import { Keys } from './keys.ts';
import { stoppedAfter } from './leaving.ts';
import { abandonableIn, downstreamOf, loopsOf } from './loops.ts';
import type { Model } from './model.ts';
import { anyRequest } from './request.ts';
import { STEP_MODELS } from './steps/index.ts';
import { tanglesOf } from './tangles.ts';
import { Visit } from './visit.ts';

/** Units of work for a whole flow, shared among its starts. */
const BUDGET = { base: 1_500_000, perStep: 400 };
/** Steps times starts. Past it, the steps that later starts lead to are not proved. */
const STEPS_MODELLED = 40_000;

export interface Models {
  models: Model[];
  /** The ids of the steps that some run may reach unseen by any of the models. */
  unseen: Set<string>;
}

/** One model for each start. A `hopeful` one takes rounds of a loop never to mix: no proof, but it steers runs better. */
export function modelsOf(flow: Flow, effort = 1): Models & { hopeful: Model[] } {
  const keys = new Keys(flow);
  const all = startsOf(flow);
  const starts = all.slice(0, Math.max(1, Math.floor(STEPS_MODELLED / flow.steps.length)));
  const units = (effort * BUDGET.base + BUDGET.perStep * flow.steps.length) / starts.length;
  const hopeful = starts.map((start) => alone(new FlowShape(flow, start.id), keys, units, new Set()));
  const models = hopeful.map((model) => {
    const tangled = tanglesOf(model);
    return tangled.size > 0 ? alone(model.shape, keys, units, tangled) : model;
  });
  const leftOut = all.slice(starts.length).flatMap(({ id }) => models[0]?.shape.node(id) ?? []);
  const unseen = [...withBodies(downstreamOf(leftOut)), ...models.flatMap(({ lost }) => [...lost])];
  return { models, hopeful, unseen: new Set(unseen.map(({ step }) => step.id)) };
}

/** What a model is built on. Two versions of a flow that have the same are told of by the same atoms. */
export type Ground = Pick<Model, 'logic' | 'search' | 'input' | 'request' | 'env' | 'failsClosed' | 'calls'>;

function alone(shape: FlowShape, keys: Keys, units: number, tangled: Set<StepNode>): Model {
  return build(groundFor(shape, units), shape, keys, tangled);
}

export function groundFor(shape: FlowShape, units: number): Ground {
  const logic = new Logic(new Budget(units));
  const failsClosed = shape.starts.some(({ step }) => isRequestTrigger(step));
  const input = anyOf(logic, undefined, inputShape(shape.flow, shape.starts[0]?.step), { keepsNulls: failsClosed });
  const request = anyRequest(logic, shape);
  return { logic, search: new Search(logic), input, request, env: new AnyVariables(logic), failsClosed };
}

/** One pass in the order of the ranks. Half of the budget is left for the questions that the rules ask. */
export function build(ground: Ground, shape: FlowShape, keys: Keys, tangled: Set<StepNode>): Model {
  const { flow } = shape;
  const { budget } = ground.logic;
  const loops = loopsOf(shape, budget);
  const model: Model = {
    ...ground,
    flow,
    shape,
    keys,
    hiddenRoots: hiddenRootsOf(flow),
    loops,
    repeatable: downstreamOf(loops.keys()),
    abandonable: abandonableIn(shape, loops),
    visits: new Map(),
    lost: new Set(),
    taken: new Map(),
    asked: new Map(),
    replies: new Map(),
  };
  const nodes = shape.ranked.filter((node) => node.reachable);
  const departures: Departures = new Map();
  let ahead = nodes.reduce((sum, node) => sum + weightOf(node), 0);
  const reserve = ahead;
  for (const node of nodes) {
    const share = budget.shareFor(weightOf(node), ahead + reserve);
    if (!budget.within(share, () => visit(model, node, departures, tangled.has(node)))) lose(model, node);
    ahead -= weightOf(node);
  }
  return model;
}

function visit(model: Model, node: StepNode, departures: Departures, isTangled: boolean): boolean {
  const entrance = enter(model, node, departures, isTangled);
  if (entrance.state.reach === NEVER) {
    for (const link of node.outgoing) departures.set(link, entrance.state);
    return true;
  }
  const visitStep = STEP_MODELS[node.step.type] as ((visit: Visit) => void) | undefined;
  if (!visitStep) return false;
  const visit = new Visit(model, node, entrance);
  visitStep(visit);
  model.visits.set(node, visit);
  const stopped = stoppedAfter(visit);
  for (const link of node.outgoing) departures.set(link, { ...visit.state, reach: NEVER, stopped });
  for (const [link, { state }] of visit.sent) {
    model.taken.set(link, state.reach);
    departures.set(link, { ...state, stm: visit.state.stm, stopped });
  }
  return true;
}

function lose({ lost, taken }: Model, node: StepNode): void {
  lost.add(node);
  for (const link of node.outgoing) taken.set(link, ALWAYS);
}

function weightOf({ incoming, outgoing }: StepNode): number {
  return 1 + incoming.length + outgoing.length;
}
