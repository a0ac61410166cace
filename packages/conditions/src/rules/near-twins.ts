import type { Path } from '../syntax/path.ts';
import { mapChecks, type Tree } from '../syntax/tree.ts';

// `part in x` and `contains(x, part)` differ only where x is an object; `len(x) == 0` and `isEmpty(x)` only on null.

/** Whether what is at a path may be of a kind. */
export type MayBe = (path: Path, kind: 'object' | 'null') => boolean;

export const NOTHING_KNOWN: MayBe = () => true;

function isTwin(tree: Tree, mayBe: MayBe): boolean {
  if (tree.type !== 'compare' || tree.op !== 'in' || tree.left.type !== 'literal' || tree.right.type !== 'path')
    return false;
  return typeof tree.left.value !== 'string' || !mayBe(tree.right.path, 'object');
}

/** With `in` for `contains()` wherever the verdicts are the same, as that is how people write it. */
export function preferringIn(tree: Tree, mayBe: MayBe): Tree {
  return mapChecks(tree, (check) => (isTwin(check, mayBe) ? ({ ...check, contains: undefined } as Tree) : undefined));
}

/** With the checks that the builder has rules for, wherever the verdicts are the same. */
export function preferringRules(tree: Tree, mayBe: MayBe): Tree {
  return mapChecks(tree, (check) => {
    if (isTwin(check, mayBe)) return { ...check, contains: true } as Tree;
    const test = lengthTestIn(check);
    if (!test || mayBe(test.field.path, 'null')) return undefined;
    const isEmpty: Tree = { type: 'call', name: 'isEmpty', args: [test.field] };
    return test.wantsEmpty ? isEmpty : { type: 'not', operand: isEmpty };
  });
}

/** For `len(x) == 0` and `len(x) > 0`. */
export function lengthTestIn(tree: Tree): { field: Tree & { type: 'path' }; wantsEmpty: boolean } | undefined {
  if (tree.type !== 'compare' || (tree.op !== '==' && tree.op !== '>')) return undefined;
  const { left, right } = tree;
  const field = left.type === 'call' && left.name === 'len' ? left.args[0] : undefined;
  const isZero = right.type === 'literal' && right.value === 0;
  return isZero && field?.type === 'path' ? { field, wantsEmpty: tree.op === '==' } : undefined;
}
