import { type Position, UnreadableError } from '@signalbox/graph';
import type { DifyEdge, DifyNode, Workflow } from './dsl.ts';

export const FAIL_BRANCH = 'fail-branch';
/** The handle of a node that doesn't branch. */
export const ONWARD = 'source';

const BRANCHING = ['if-else', 'question-classifier', 'human-input'];
const DEEPEST = 16;

export const isNote = (node: DifyNode): boolean => node.type === 'custom-note';
export const branchesByItself = (node: DifyNode): boolean => BRANCHING.includes(node.data.type);
const isBodyStart = (node: DifyNode): boolean => /^(iteration|loop)-start$/.test(node.data.type);
const portOf = ({ source, sourceHandle }: DifyEdge): string => `${source}\n${sourceHandle}`;

/** What leads to what in a Dify workflow. A level is the top, or the body of an iteration or a loop. */
export class DifyGraph {
  private readonly nodes = new Map<string, DifyNode>();
  private readonly edgesFrom = new Map<string, DifyEdge[]>();
  private readonly edgesInto = new Map<string, DifyEdge[]>();
  private readonly members = new Map<DifyNode | undefined, DifyNode[]>();
  /** For each node that can be reached, the nodes and handles that every way to it has passed. */
  private readonly passed = new Map<DifyNode, Set<string>>();

  constructor({ nodes, edges }: Workflow['graph']) {
    for (const node of nodes.filter((each) => !isNote(each))) {
      if (this.nodes.has(node.id)) throw new UnreadableError(`Two nodes of this Dify app have the id ${node.id}.`);
      this.nodes.set(node.id, node);
    }
    for (const node of this.nodes.values()) {
      if (this.around(node).length > DEEPEST) {
        throw new UnreadableError(`The node ${node.id} is inside itself, or inside more than ${DEEPEST} others.`);
      }
      add(this.members, this.parentOf(node), node);
    }
    const seen = new Set<string>();
    for (const given of edges) {
      const [from, to] = [this.node(given.source), this.node(given.target)];
      // Dify's editor leaves the edges of deleted nodes behind.
      if (!from || !to || this.parentOf(from) !== this.parentOf(to)) continue;
      const edge = keepsHandle(from, given.sourceHandle) ? given : { ...given, sourceHandle: ONWARD };
      if (seen.size === seen.add(`${portOf(edge)}\n${edge.target}`).size) continue;
      add(this.edgesFrom, edge.source, edge);
      add(this.edgesInto, edge.target, edge);
    }
  }

  node(id: string | undefined): DifyNode | undefined {
    return id === undefined ? undefined : this.nodes.get(id);
  }

  all(): DifyNode[] {
    return [...this.nodes.values()];
  }

  leaving(node: DifyNode): DifyEdge[] {
    return this.edgesFrom.get(node.id) ?? [];
  }

  /** The iterations and loops that it is in, the nearest first. */
  around(node: DifyNode): DifyNode[] {
    const containers: DifyNode[] = [];
    for (let at = this.parentOf(node); at && containers.length <= DEEPEST; at = this.parentOf(at)) containers.push(at);
    return containers;
  }

  /** The nodes in its body, at any depth. */
  inside(container: DifyNode): DifyNode[] {
    return (this.members.get(container) ?? []).flatMap((node) => [node, ...this.inside(node)]);
  }

  /** In the file, a position in a body is counted from its container's. */
  positionOf(node: DifyNode): Position | undefined {
    const sum = (axis: 'x' | 'y'): number =>
      [node, ...this.around(node)].reduce((total, each) => total + (each.position?.[axis] ?? 0), 0);
    return node.position && { x: sum('x'), y: sum('y') };
  }

  /** Where a level begins. Early versions of Dify had no start node in a body, and named its first node. */
  rootsOf(container: DifyNode | undefined): DifyNode[] {
    const members = this.members.get(container) ?? [];
    if (!container) return members.filter(({ data }) => /^(start$|trigger-)/.test(data.type));
    const named = members.filter(({ id }) => id === String(container.data.start_node_id));
    return named.length > 0 ? named : members.filter(isBodyStart);
  }

  /** A level's nodes, each after all that lead to it. Those that nothing reaches come last. */
  inOrder(container: DifyNode | undefined): DifyNode[] {
    const seen = new Set<DifyNode>();
    const from = (starts: DifyNode[]): DifyNode[] => {
      const finished: DifyNode[] = [];
      const visit = (node: DifyNode | undefined): void => {
        if (!node || seen.size === seen.add(node).size) return;
        for (const { target } of this.leaving(node).toReversed()) visit(this.node(target));
        finished.push(node);
      };
      for (const start of starts.toReversed()) visit(start);
      return finished.reverse();
    };
    const reached = from(this.rootsOf(container));
    for (const node of reached) this.passed.set(node, this.passedBefore(node));
    return [...reached, ...from(this.members.get(container) ?? [])];
  }

  isReached(node: DifyNode): boolean {
    return this.passed.has(node);
  }

  /** Whether `writer` has given its outputs in every run that comes to `reader`. A container reads at its body's end. */
  runsBefore(writer: DifyNode, reader: DifyNode): boolean {
    const chain = [reader, ...this.around(reader)];
    if (chain.includes(writer)) return true;
    const level = this.parentOf(writer);
    const peer = chain.find((node) => this.parentOf(node) === level);
    if (!peer && level !== reader) return false;
    const passed = (peer && this.passed.get(peer)) ?? new Set();
    if (passed.has(writer.id)) return true;
    if (writer.data.error_strategy === FAIL_BRANCH) return false;
    const roots = this.rootsOf(level);
    const enough = new Set([writer]);
    for (const node of enough) {
      if (roots.length === 1 && roots[0] === node) return true;
      for (const edge of this.edgesInto.get(node.id) ?? []) {
        if (passed.has(portOf(edge))) return true;
        const source = this.node(edge.source);
        if (source && !branches(source)) enough.add(source);
      }
    }
    return false;
  }

  /** Whether two of these, which are in order, may both run with neither after the other. */
  mayRunTogether(nodes: DifyNode[]): boolean {
    const choices = nodes.map((node) => {
      const ports = [...(this.passed.get(node) ?? [])].map((each) => each.split('\n'));
      return new Map(ports.flatMap(([source, handle]) => (handle === undefined ? [] : [[source, handle] as const])));
    });
    return nodes.some((node, at) => {
      const after = new Set([node.id]);
      for (const id of after) for (const { target } of this.edgesFrom.get(id) ?? []) after.add(target);
      // Two ways most often part at the latest choice.
      const own = [...(choices[at] ?? [])].reverse();
      const excludes = (other: number): boolean =>
        own.some(([source, handle]) => (choices[other]?.get(source) ?? handle) !== handle);
      return nodes.some(({ id }, other) => other > at && !after.has(id) && !excludes(other));
    });
  }

  private passedBefore(node: DifyNode): Set<string> {
    const ways = (this.edgesInto.get(node.id) ?? []).flatMap((edge) => {
      const before = this.passed.get(this.node(edge.source) as DifyNode);
      const own = [portOf(edge), ...(edge.sourceHandle === FAIL_BRANCH ? [] : [edge.source])];
      return before ? [{ before, own }] : [];
    });
    const [first, ...others] = ways;
    const candidates = first ? [...first.before, ...first.own] : [];
    return new Set(
      candidates.filter((each) => others.every(({ before, own }) => before.has(each) || own.includes(each))),
    );
  }

  private parentOf({ parentId, data }: DifyNode): DifyNode | undefined {
    const parent = this.node(parentId ?? data.iteration_id ?? data.loop_id);
    return parent && ['iteration', 'loop'].includes(parent.data.type) ? parent : undefined;
  }
}

function branches(node: DifyNode): boolean {
  return branchesByItself(node) || node.data.error_strategy === FAIL_BRANCH;
}

/** A node that doesn't branch takes all its edges, whatever their handles. */
function keepsHandle(node: DifyNode, handle: string): boolean {
  return branchesByItself(node) || (branches(node) && handle === FAIL_BRANCH);
}

function add<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}
