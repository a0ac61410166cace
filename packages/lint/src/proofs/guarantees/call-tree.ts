import { entryOf, type FindFlow } from '@signalbox/engine';
import {
  type Flow,
  FlowShape,
  flowCalledBy,
  isRequestTrigger,
  type Step,
  type StepNode,
  stepName,
} from '@signalbox/graph';

/** Past this many steps in all, a called flow is not followed. */
const STEPS_FOLLOWED = 10_000;

/**
 * A flow from one start, with a copy of each flow that it calls for each step that calls it. Ranks run through all of
 * them, so that a called flow's steps come between its caller and the next step.
 */
export class CallTree {
  readonly root: FlowShape;
  /** By the step that calls it. */
  readonly called = new Map<StepNode, FlowShape>();
  private readonly callers = new Map<StepNode, StepNode>();
  private ranks = 0;
  private steps = 0;

  constructor(flow: Flow, start: Step, findFlow: FindFlow | undefined) {
    this.root = new FlowShape(flow, start.id);
    this.add(this.root, [], (name) => {
      const found = findFlow?.(name);
      const entry = found && entryOf(found, isRequestTrigger(start));
      if (!entry || this.steps + found.steps.length > STEPS_FOLLOWED) return undefined;
      return new FlowShape(found, entry.id);
    });
  }

  get shapes(): FlowShape[] {
    return [this.root, ...this.called.values()];
  }

  /** The For each that a step is in or, with none, the step that calls its flow. */
  holderOf(node: StepNode): StepNode | undefined {
    return node.parent ?? this.callers.get(node);
  }

  /** The step, and then each step that holds it. */
  outward(node: StepNode): StepNode[] {
    const levels: StepNode[] = [];
    for (let level: StepNode | undefined = node; level; level = this.holderOf(level)) levels.push(level);
    return levels;
  }

  /** The flow that an id such as `refund/pay` is in, and the id there. `unfollowed` calls one that isn't in the tree. */
  locate(id: string, shape = this.root): { shape: FlowShape; id: string; unfollowed?: StepNode } {
    const [first = ''] = id.split('/');
    const caller = shape.node(id) ? undefined : shape.node(first);
    if (!caller || !flowCalledBy(caller.step)) return { shape, id };
    const called = this.called.get(caller);
    return called ? this.locate(id.slice(first.length + 1), called) : { shape, id, unfollowed: caller };
  }

  /** As the run's own flow knows it: the step itself, or the one that calls its flow. */
  inRoot(node: StepNode): StepNode {
    return this.outward(node).find((level) => this.root.nodes[level.index] === level) as StepNode;
  }

  nameOf(node: StepNode): string {
    const own = this.inRoot(node);
    return `“${stepName(node.step)}”${own === node ? '' : ` in “${stepName(own.step)}”`}`;
  }

  private add(shape: FlowShape, callers: string[], shapeOf: (name: string) => FlowShape | undefined): void {
    this.steps += shape.nodes.length;
    for (const node of shape.ranked) {
      node.rank = this.ranks++;
      const name = node.reachable ? flowCalledBy(node.step) : undefined;
      const called = name && !callers.includes(name) ? shapeOf(name) : undefined;
      if (!name || !called) continue;
      this.called.set(node, called);
      for (const inner of called.top) this.callers.set(inner, node);
      this.add(called, [...callers, name], shapeOf);
    }
  }
}
