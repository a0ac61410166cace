import type { Json } from '../values.ts';
import { printPath } from './path.ts';
import { quote } from './quoted.ts';
import type { Tree } from './tree.ts';

const PRECEDENCE = { or: 1, and: 2, not: 3, compare: 4, literal: 5, list: 5, path: 5, call: 5 } as const;

/** The one spelling of a tree: two checks are the same tree exactly when they print the same. */
export function printTree(tree: Tree): string {
  switch (tree.type) {
    case 'literal':
      return printLiteral(tree.value);
    case 'list':
      return `[${tree.items.map(printTree).join(', ')}]`;
    case 'path':
      return printPath(tree.path);
    case 'call':
      return `${tree.name}(${tree.args.map(printTree).join(', ')})`;
    case 'compare':
      return tree.contains ? `contains(${printTree(tree.right)}, ${printTree(tree.left)})` : between(tree, tree.op);
    case 'not': {
      const { operand } = tree;
      if (operand.type === 'compare' && operand.op === '==') return between(operand, '!=');
      if (operand.type === 'compare' && operand.op === 'in' && !operand.contains) return between(operand, 'not in');
      return `not ${atLeast(PRECEDENCE.not, operand)}`;
    }
    default:
      // An `and` inside an `or` needs no brackets, but reads better with them.
      return tree.operands.map((operand) => atLeast(PRECEDENCE.not, operand)).join(` ${tree.type} `);
  }
}

export function printLiteral(value: Json): string {
  if (typeof value === 'string') return quote(value);
  return Array.isArray(value) ? `[${value.map(printLiteral).join(', ')}]` : JSON.stringify(value);
}

function between({ left, right }: { left: Tree; right: Tree }, operator: string): string {
  return `${atLeast(PRECEDENCE.literal, left)} ${operator} ${atLeast(PRECEDENCE.literal, right)}`;
}

function atLeast(precedence: number, tree: Tree): string {
  const type = tree.type === 'compare' && tree.contains ? 'call' : tree.type;
  return PRECEDENCE[type] < precedence ? `(${printTree(tree)})` : printTree(tree);
}
