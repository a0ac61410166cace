import type { Json } from '../values.ts';
import type { FunctionName } from './functions.ts';
import type { Path, PathKey } from './path.ts';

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

export type Arithmetic = '+' | '-' | '*' | '/' | '%';

/**
 * A formula or value check, however it was spelt. `!=` and `not in` are a `not` round `==` and `in`; a chain of comparisons is an
 * `and`; an `and` never holds an `and` directly, nor an `or` an `or`; a list or object of literals is one `literal`.
 */
export type Tree = Origin &
  /** A lookup's key is `dotted` where it is written as part of a `.name`, whose range it has. */
  (
    | { type: 'literal'; value: Json; dotted?: true }
    /** A missing item is an error in a `strict` list, and null in a condition's. */
    | { type: 'list'; items: Tree[]; strict?: true }
    | { type: 'comprehension'; item: Tree; name: string; list: Tree; filter?: Tree; strict?: true }
    | { type: 'object'; names: string[]; members: Tree[] }
    | { type: 'path'; path: Path }
    /** The name that a comprehension gives its item, and a path into that. */
    | { type: 'variable'; name: string; keys: PathKey[] }
    /** A path that goes on from any value, by keys that may be worked out. */
    | { type: 'lookup'; holder: Tree; keys: Tree[] }
    /** From left to right, with operators of one precedence. It is flat, so that a long sum is no deep tree. */
    | { type: 'arithmetic'; terms: Tree[]; operators: Arithmetic[] }
    | { type: 'negative'; operand: Tree }
    | { type: 'choice'; test: Tree; chosen: Tree; otherwise: Tree }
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
  switch (tree.type) {
    case 'compare':
      return [tree.left, tree.right];
    case 'not':
    case 'negative':
      return [tree.operand];
    case 'call':
      return tree.args;
    case 'list':
      return tree.items;
    case 'comprehension':
      return tree.filter ? [tree.item, tree.list, tree.filter] : [tree.item, tree.list];
    case 'object':
      return tree.members;
    case 'lookup':
      return [tree.holder, ...tree.keys];
    case 'arithmetic':
      return tree.terms;
    case 'choice':
      return [tree.chosen, tree.test, tree.otherwise];
    default:
      return 'operands' in tree ? tree.operands : [];
  }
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

export function shifted({ start, end }: Range, offset: number): Range {
  return { start: start + offset, end: end + offset };
}

export function isClock(tree: Tree): boolean {
  return tree.type === 'call' && tree.name === 'now';
}
