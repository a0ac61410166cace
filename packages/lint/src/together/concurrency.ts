import { definitionOf, type Link, type StepNode } from '@signalbox/graph';
import type { LintContext } from '../context.ts';
import { exclude, type Guard, guardsOf } from './guards.ts';

const BASE_BUDGET = 10_000;
const BUDGET_PER_STEP = 10;
/** Comparing two checks, in steps of the walk. */
const COMPARISON_COST = 60;
/** How far back from a step its conditions are gathered. */
const GUARD_REACH = 6;

/** Whether two steps can be on branches that run at the same time. Once its budget of work is spent it says no. */
export class Concurrency {
  private readonly context: LintContext;
  private budget: number;

  constructor(context: LintContext) {
    this.context = context;
    this.budget = BASE_BUDGET + BUDGET_PER_STEP * context.shape.nodes.length;
  }

  canRunTogether(a: StepNode, b: StepNode): boolean {
    if (a.rank > b.rank) return this.canRunTogether(b, a);
    if (this.budget <= 0 || !a.reachable || !b.reachable) return false;
    if (this.context.shape.earlierThan(b).has(a.index)) return false;
    return this.haveFork(a, b) && !this.exclude(guardsBefore(a), guardsBefore(b));
  }

  /** Walks back from both at once, always moving the later one, so that two ways can meet only where they parted. */
  private haveFork(a: StepNode, b: StepNode): boolean {
    const pairs = waysInto(a).flatMap((one) => waysInto(b).map((other): [Link, Link] => [one, other]));
    const seen = new Map<Link, Set<Link>>();
    for (let pair = pairs.pop(); pair && this.budget > 0; pair = pairs.pop()) {
      const [earlier, later] = pair[0].from.rank < pair[1].from.rank ? pair : [pair[1], pair[0]];
      const partners = seen.get(earlier) ?? new Set();
      this.budget--;
      if (partners.has(later)) continue;
      seen.set(earlier, partners.add(later));
      if (earlier.from !== later.from) for (const link of waysInto(later.from)) pairs.push([earlier, link]);
      else if (this.leaveTogether(earlier, later) && !this.exclude(guardsOf(earlier), guardsOf(later))) return true;
    }
    return false;
  }

  private leaveTogether(one: Link, other: Link): boolean {
    const { oneWay } = this.context.shape;
    const [stronger, weaker] = oneWay.contestedAt(one.from).filter((link) => link === one || link === other);
    return canBothPass(one, other) && !(stronger && weaker && oneWay.silences(stronger, weaker));
  }

  private exclude(ones: Guard[], others: Guard[]): boolean {
    return ones.some((one) =>
      others.some((other) => {
        this.budget -= COMPARISON_COST;
        return exclude(one, other, this.context.knowledge);
      }),
    );
  }
}

function waysInto(node: StepNode): Link[] {
  return node.incoming.filter((link) => !link.loopsBack && link.from.reachable);
}

function canBothPass(one: Link, other: Link): boolean {
  if (one.kind === 'delegate' && other.kind === 'delegate') return true;
  const { leaves } = definitionOf(one.from.step);
  if (leaves === 'exit') return one.connection?.exit === other.connection?.exit;
  const [first, second] = [one, other].map(({ connection }) =>
    connection?.when && 'result' in connection.when ? connection.when.result : undefined,
  );
  return leaves === 'all' && (!first || !second || first === second);
}

/** The checks on the one way that leads to a step. */
function guardsBefore(node: StepNode): Guard[] {
  const guards: Guard[] = [];
  for (let at = node, reach = GUARD_REACH; reach > 0; reach--) {
    const [link, another] = waysInto(at);
    if (!link || another) break;
    guards.push(...guardsOf(link));
    at = link.from;
  }
  return guards;
}
