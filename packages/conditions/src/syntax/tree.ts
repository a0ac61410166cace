import type { Json } from '../values.ts';
import type { Path } from './path.ts';

/** Characters from `start` up to, and not including, `end`. */
export interface Range {
  start: number;
  end: number;
}

/** Where a rule or group sits in a check's `rules`, such as `['all', 2, 'any', 0]`. */
export type RulePlace = (string | number)[];

/** An expression's nodes have a `range`, and those made from a rule have its place. */
export interface Origin {
  range?: Range;
  rule?: RulePlace;
}

export type Comparison = '==' | '<' | '<=' | '>' | '>=' | 'in';

export type FunctionName =
  'exists' | 'len' | 'isEmpty' | 'number' | 'text' | 'lower' | 'trim' | 'startsWith' | 'endsWith' | 'matches';

/**
 * A value check, however it was spelt. `!=` and `not in` are a `not` round `==` and `in`; a chain of comparisons is an
 * `and`; an `and` never holds an `and` directly, nor an `or` an `or`; a list of literals is one `literal`.
 */
export type Tree = Origin &
  (
    | { type: 'literal'; value: Json }
    | { type: 'list'; items: Tree[] }
    | { type: 'path'; path: Path }
    | { type: 'call'; name: FunctionName; args: Tree[] }
    /** With `contains` it is `contains(right, left)`: an `in` that doesn't look among an object's keys. */
    | { type: 'compare'; op: Comparison; left: Tree; right: Tree; contains?: true }
    | { type: 'not'; operand: Tree }
    | { type: 'and'; operands: Tree[] }
    | { type: 'or'; operands: Tree[] }
  );

export type TreeOf<Type extends Tree['type']> = Extract<Tree, { type: Type }>;

export function junction(type: 'and' | 'or', members: Tree[], origin?: Origin): Tree {
  const operands = members.flatMap((member) => (member.type === type ? member.operands : [member]));
  return operands.length === 1 && operands[0] ? operands[0] : { type, operands, ...origin };
}

export function childrenOf(tree: Tree): Tree[] {
  if (tree.type === 'compare') return [tree.left, tree.right];
  if (tree.type === 'not') return [tree.operand];
  if (tree.type === 'call') return tree.args;
  if (tree.type === 'list') return tree.items;
  return 'operands' in tree ? tree.operands : [];
}

/** Every node once, each before those inside it. */
export function nodesOf(tree: Tree): Tree[] {
  const nodes = new Set<Tree>();
  const visit = (node: Tree): void => {
    nodes.add(node);
    childrenOf(node).forEach(visit);
  };
  visit(tree);
  return [...nodes];
}

/** Changes each check that `and`, `or` and `not` combine. A `not` is offered whole, before what is inside it. */
export function mapChecks(tree: Tree, change: (check: Tree) => Tree | undefined): Tree {
  if ('operands' in tree) return { ...tree, operands: tree.operands.map((operand) => mapChecks(operand, change)) };
  return change(tree) ?? (tree.type === 'not' ? { ...tree, operand: mapChecks(tree.operand, change) } : tree);
}

/** The path that `exists(path)` asks about. */
export function guardedPath(tree: Tree): Path | undefined {
  const subject = tree.type === 'call' && tree.name === 'exists' ? tree.args[0] : undefined;
  return subject?.type === 'path' ? subject.path : undefined;
}
