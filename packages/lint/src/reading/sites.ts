import {
  type Condition,
  type ItemRead,
  isValueCheck,
  itemReadsIn,
  nodesOf,
  type Origin,
  type Path,
  type Placeholder,
  parseFormula,
  parsePlaceholder,
  placeholdersOf,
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
  /** Where only the end of the path is written, as in `l.qty`. */
  inItem?: ItemRead;
}

/** What one value check or template reads, whatever flow it is in. */
export type Reading = { reads: Read[]; nodes: Tree[] } & (
  | { check: ValueCheck; tree: Tree }
  /** A template, or a formula with no braces round it. */
  | { check?: undefined; template: string; isFormula?: true }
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
  return { check: condition, tree, nodes: nodesOf(tree), reads: readsIn(tree) };
}

export function readingOfTemplate(template: string): Reading | undefined {
  const nodes: Tree[][] = [];
  const reads = placeholdersOf(template).flatMap((placeholder): Read | Read[] => {
    if (placeholder.path) return { path: placeholder.path, range: placeholder.pathRange, placeholder };
    const { tree } = parsePlaceholder(placeholder);
    if (!tree) return [];
    nodes.push(nodesOf(tree));
    return readsIn(tree).map((read) => ({ ...read, placeholder }));
  });
  return reads.length + nodes.length > 0 ? { template, reads, nodes: nodes.flat() } : undefined;
}

function readsIn(tree: Tree): Read[] {
  const inItems = itemReadsIn(tree).map((inItem) => ({
    path: inItem.path,
    range: inItem.range,
    rule: inItem.node.rule,
    inItem,
  }));
  return [...nodesOf(tree).filter((node) => node.type === 'path'), ...inItems];
}

export function readingOfFormula(expression: string): Reading | undefined {
  const { tree } = parseFormula(expression);
  return tree && { template: expression, isFormula: true, nodes: nodesOf(tree), reads: readsIn(tree) };
}
