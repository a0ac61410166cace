import { type Flow, type FlowShape, idPool } from '@signalbox/graph';
import { distance } from 'fastest-levenshtein';
import { Knowledge } from './reading/knowledge.ts';

/** Names compared for suggestions in one pass. Past it a problem has none, so that a huge broken flow stays quick. */
const SUGGESTION_BUDGET = 30_000;

/** What the rules share during one pass over a flow. */
export class LintContext {
  readonly flow: Flow;
  readonly shape: FlowShape;
  readonly knowledge: Knowledge;
  private pool?: (wanted: string) => string;
  private compared = 0;

  constructor(flow: Flow, shape: FlowShape) {
    this.flow = flow;
    this.shape = shape;
    this.knowledge = new Knowledge(flow, shape);
  }

  /** No two fixes of one pass get the same id, so they can be applied together. */
  freshId(wanted: string): string {
    this.pool ??= idPool(this.flow);
    return this.pool(wanted);
  }

  /** The most alike of the names, and whether it is alike enough to be what was meant. */
  nearest(typed: string, names: () => string[]): { name: string; close: boolean } | undefined {
    if (this.compared > SUGGESTION_BUDGET) return undefined;
    const candidates = names();
    this.compared += Math.max(candidates.length, this.shape.nodes.length);
    let best: { name: string; edits: number } | undefined;
    for (const name of candidates) {
      const edits = distance(typed.toLowerCase(), name.toLowerCase());
      if (!best || edits < best.edits) best = { name, edits };
    }
    return best && { name: best.name, close: best.edits <= Math.max(2, best.name.length / 2) };
  }
}
