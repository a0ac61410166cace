import { childrenOf, type Tree, type TreeOf } from './tree.ts';

export interface VariableUse {
  variable: TreeOf<'variable'>;
  /** The comprehension whose item it stands for. */
  binder: TreeOf<'comprehension'> | undefined;
}

export function variablesIn(tree: Tree, binders: TreeOf<'comprehension'>[] = []): VariableUse[] {
  if (tree.type === 'variable') return [{ variable: tree, binder: binders.findLast(({ name }) => name === tree.name) }];
  return childrenOf(tree).flatMap((child) =>
    variablesIn(child, tree.type === 'comprehension' && child !== tree.list ? [...binders, tree] : binders),
  );
}

export function strayVariableIn(tree: Tree): TreeOf<'variable'> | undefined {
  return variablesIn(tree).find(({ binder }) => !binder)?.variable;
}
