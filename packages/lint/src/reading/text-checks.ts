import { childrenOf, type Path, type Tree, type TreeOf } from '@signalbox/conditions';

/** A check of what a path holds against a literal. */
export interface TextCheck {
  node: Tree;
  path: Path;
  literal: TreeOf<'literal'>;
  /** The path is read through `lower()`. */
  lowered: boolean;
}

/** Sees through `lower`, `trim` and `text`, which leave a reply much as it was. */
export function textCheckOf(node: Tree): TextCheck | undefined {
  if (node.type !== 'compare' && node.type !== 'call') return undefined;
  const sides = childrenOf(node);
  const literal = sides.find((side) => side.type === 'literal');
  let subject = sides.find((side) => side !== literal);
  let lowered = false;
  while (subject?.type === 'call' && ['lower', 'trim', 'text'].includes(subject.name)) {
    lowered ||= subject.name === 'lower';
    subject = subject.args[0];
  }
  return literal && subject?.type === 'path' ? { node, path: subject.path, literal, lowered } : undefined;
}
