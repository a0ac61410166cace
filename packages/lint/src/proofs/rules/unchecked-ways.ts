import { type Condition, isFailureField, isFixedAtStart, isValueCheck, nodesOf, treeOf } from '@signalbox/conditions';
import { conditionsOf, definitionOf, type Link, type StepNode } from '@signalbox/graph';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import type { Model } from '../model/model.ts';

export function acts({ step }: StepNode): boolean {
  return definitionOf(step).acts === true;
}

/** Whether work goes this way with no Tool result or `.error` check having a say. */
export function isUnchecked(link: Link): boolean {
  if (link.kind === 'delegate' || looksAtFailure(conditionOf(link))) return false;
  if (conditionsOf(link.from.step).some(({ condition }) => looksAtFailure(condition))) return false;
  return !isBehindACheck(link);
}

function conditionOf({ kind, connection }: Link): Condition | undefined {
  return kind === 'back' ? connection?.back?.when : kind === 'connection' ? connection?.when : undefined;
}

const behindChecks = new WeakMap<StepNode, Set<Link>>();

/** Where the first way to pass wins, a check decides for the ways after it too. */
function isBehindACheck(link: Link): boolean {
  const { from } = link;
  if (!['first', 'one'].includes(definitionOf(from.step).leaves)) return false;
  if (!behindChecks.has(from)) {
    const first = from.outgoing.findIndex((way) => looksAtFailure(conditionOf(way)));
    behindChecks.set(
      from,
      new Set(first < 0 ? [] : from.outgoing.filter((way, at) => at > first || !conditionOf(way))),
    );
  }
  return behindChecks.get(from)?.has(link) ?? false;
}

function looksAtFailure(condition: Condition | undefined): boolean {
  if (!condition || !isValueCheck(condition)) return condition !== undefined && 'result' in condition;
  const tree = treeOf(condition);
  const paths = tree ? nodesOf(tree).flatMap((node) => (node.type === 'path' ? node.path : [])) : [];
  return paths.some(({ root, keys }) => !isFixedAtStart({ root }) && isFailureField(keys[root === 'stm' ? 1 : 0]));
}

/** The unchecked ways from each step to an Action, in the runs from one start. */
export class UncheckedWays {
  private readonly model: Model;
  /** Only for the steps that have any. */
  private readonly ways = new Map<StepNode, Link[]>();
  private readonly formulas = new Map<StepNode, Formula>();
  /** Earliest first, so that each is worked out after those that it leads to. */
  private readonly pending: StepNode[];

  constructor(model: Model) {
    this.model = model;
    const targets = new Set(model.shape.nodes.filter(acts));
    for (const target of targets) {
      for (const link of target.incoming.filter(isUnchecked)) {
        if (!this.ways.get(link.from)?.push(link)) this.ways.set(link.from, [link]);
        targets.add(link.from);
      }
    }
    this.pending = model.shape.ranked.filter((node) => this.ways.has(node));
  }

  from(node: StepNode): Link[] {
    return this.ways.get(node) ?? [];
  }

  /** The runs in which work goes on from the step to an Action that has its values, or into another round. */
  leadOnFrom(node: StepNode): Formula {
    if (!this.ways.has(node)) return NEVER;
    const { logic, taken } = this.model;
    while (!this.formulas.has(node)) {
      const last = this.pending.at(-1) as StepNode;
      const each = this.from(last).map((link) => logic.and(taken.get(link) ?? NEVER, this.beyond(link)));
      this.formulas.set(last, logic.any(each));
      this.pending.pop();
    }
    return this.formulas.get(node) as Formula;
  }

  private beyond({ to, loopsBack }: Link): Formula {
    const { logic, visits, lost } = this.model;
    if (loopsBack || lost.has(to)) return ALWAYS;
    if (!acts(to)) return this.formulas.get(to) ?? ALWAYS;
    const visit = visits.get(to);
    return visit ? logic.without(visit.reach, logic.any(visit.fills.map(({ blank }) => blank))) : NEVER;
  }
}
