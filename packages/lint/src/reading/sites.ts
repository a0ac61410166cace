import {
  type Condition,
  isValueCheck,
  nodesOf,
  type Origin,
  type Path,
  type Placeholder,
  placeholdersOf,
  readsOf,
  type Tree,
  treeOf,
  type ValueCheck,
} from '@signalbox/conditions';
import {
  type Connection,
  type FlowShape,
  isStep,
  type Place,
  type ReadPoint,
  readPointIn,
  type Step,
} from '@signalbox/graph';

/** Where something sits: the id of its step or connection, and its place in that. */
export interface FlowLocation {
  at: string;
  place: Place;
}

export interface ConditionSite extends FlowLocation {
  /** Undefined where a step needs a condition and has none. */
  condition: Condition | undefined;
}

export interface Read extends Origin {
  path: Path;
  /** Where a template reads it. */
  placeholder?: Placeholder;
}

/** What one value check or template reads, whatever flow it is in. */
export type Reading = { reads: Read[] } & (
  | { check: ValueCheck; tree: Tree; nodes: Tree[] }
  | { check?: undefined /** Or a formula with no braces round it. */; template: string; isFormula?: true }
);

export interface ReadingSite extends FlowLocation {
  reading: Reading;
  readPoint: ReadPoint;
}

/** Where what sits at `place` is read from. A backward path is decided at the far end of its connection. */
export function readPointOf(shape: FlowShape, owner: Step | Connection, place: Place): ReadPoint | undefined {
  const node = shape.node(isStep(owner) ? owner.id : place[0] === 'back' ? owner.to : owner.from);
  return node && (isStep(owner) ? readPointIn(node, place) : { node, moment: 'leaving' });
}

export function readingOfCondition(condition: Condition | undefined): Reading | undefined {
  if (!condition || !isValueCheck(condition)) return undefined;
  const tree = treeOf(condition);
  if (!tree) return undefined;
  const nodes = nodesOf(tree);
  return { check: condition, tree, nodes, reads: nodes.filter((node) => node.type === 'path') };
}

export function readingOfTemplate(template: string): Reading | undefined {
  const reads = placeholdersOf(template).map((placeholder) => ({
    path: placeholder.path,
    range: placeholder.pathRange,
    placeholder,
  }));
  return reads.length > 0 ? { template, reads } : undefined;
}

export function readingOfFormula(expression: string): Reading | undefined {
  const formula = { expression };
  return treeOf(formula) && { template: expression, isFormula: true, reads: readsOf(formula) };
}
