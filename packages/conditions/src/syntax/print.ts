import { isObject } from '../kinds.ts';
import type { Json } from '../values.ts';
import { matchAt, NAME, type Path, printKey, printPath } from './path.ts';
import { quote } from './quoted.ts';
import type { Arithmetic, Tree, TreeOf } from './tree.ts';

const PRECEDENCE = { choice: 0, or: 1, and: 2, not: 3, compare: 4, sum: 5, product: 6, negative: 7, value: 8 } as const;

interface Spelling {
  path(path: Path): string;
  signs?: Partial<Record<Arithmetic, string>>;
}

/** The one spelling of a tree: two checks are the same tree exactly when they print the same. */
export function printTree(tree: Tree): string {
  return printWith(tree, { path: printPath });
}

export function printWith(whole: Tree, { path, signs }: Spelling): string {
  const atLeast = (precedence: number, tree: Tree): string =>
    precedenceOf(tree) < precedence ? `(${print(tree)})` : print(tree);
  const between = ({ left, right }: TreeOf<'compare'>, operator: string): string =>
    `${atLeast(PRECEDENCE.sum, left)} ${operator} ${atLeast(PRECEDENCE.sum, right)}`;

  function print(tree: Tree): string {
    switch (tree.type) {
      case 'literal':
        return printLiteral(tree.value);
      case 'list':
        return `[${tree.items.map(print).join(', ')}]`;
      case 'comprehension': {
        const filter = tree.filter ? ` if ${atLeast(PRECEDENCE.or, tree.filter)}` : '';
        return `[${print(tree.item)} for ${tree.name} in ${atLeast(PRECEDENCE.or, tree.list)}${filter}]`;
      }
      case 'object':
        return printObject(tree.names, tree.members.map(print));
      case 'path':
        return path(tree.path);
      case 'variable':
        return tree.name + tree.keys.map(printKey).join('');
      case 'lookup': {
        const keys = tree.keys.map((key) =>
          key.type === 'literal' && typeof key.value === 'string' ? printKey(key.value) : `[${print(key)}]`,
        );
        return (takesKeys(tree) ? print(tree.holder) : `(${print(tree.holder)})`) + keys.join('');
      }
      case 'call':
        return `${tree.name}(${tree.args.map(print).join(', ')})`;
      case 'arithmetic': {
        const [first, ...rest] = tree.terms.map((term) => atLeast(precedenceOf(tree) + 1, term));
        return first + tree.operators.map((operator, at) => ` ${signs?.[operator] ?? operator} ${rest[at]}`).join('');
      }
      case 'negative':
        return `-${atLeast(PRECEDENCE.negative, tree.operand)}`;
      case 'choice':
        return `${atLeast(PRECEDENCE.or, tree.chosen)} if ${atLeast(PRECEDENCE.or, tree.test)} else ${print(tree.otherwise)}`;
      case 'compare':
        return tree.contains ? `contains(${print(tree.right)}, ${print(tree.left)})` : between(tree, tree.op);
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
  return print(whole);
}

export function printLiteral(value: Json): string {
  if (typeof value === 'string') return quote(value);
  if (isObject(value)) return printObject(Object.keys(value), Object.values(value).map(printLiteral));
  return Array.isArray(value) ? `[${value.map(printLiteral).join(', ')}]` : JSON.stringify(value);
}

function printObject(names: string[], members: string[]): string {
  const isPlain = (name: string): boolean => matchAt(NAME, name, 0) === name && !/^\d/.test(name);
  return `{${names.map((name, at) => `${isPlain(name) ? name : quote(name)}: ${members[at]}`).join(', ')}}`;
}

/** Whether the keys can follow with no brackets round the holder, and still be read as a lookup. */
function takesKeys({ holder, keys: [first] }: TreeOf<'lookup'>): boolean {
  if (holder.type === 'literal') return typeof holder.value === 'object' && holder.value !== null;
  if (holder.type === 'path' || holder.type === 'variable')
    return first?.type !== 'literal' || /^-/.test(printLiteral(first.value));
  return holder.type !== 'lookup' && precedenceOf(holder) === PRECEDENCE.value;
}

function precedenceOf(tree: Tree): number {
  if (tree.type === 'arithmetic')
    return '+-'.includes(tree.operators[0] as string) ? PRECEDENCE.sum : PRECEDENCE.product;
  if (tree.type === 'compare' && tree.contains) return PRECEDENCE.value;
  return PRECEDENCE[tree.type as keyof typeof PRECEDENCE] ?? PRECEDENCE.value;
}
