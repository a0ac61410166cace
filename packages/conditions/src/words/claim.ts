import { pathName, showValue } from '../show.ts';
import type { FunctionName } from '../syntax/functions.ts';
import type { Path } from '../syntax/path.ts';
import { printTree, printWith } from '../syntax/print.ts';
import type { Comparison, Tree } from '../syntax/tree.ts';

/** The verb for when it holds, and for when it doesn't. */
type Verbs = readonly [string, string];

/** A comparison or text test as subject, verb and object, with what is read, not the literal, as the subject. */
export interface Claim {
  subject: Tree;
  verbs: Verbs;
  object: Tree;
}

export const CONTAINS: Verbs = ['contains', 'does not contain'];

const COMPARISON_VERBS: Record<Comparison, Verbs> = {
  '==': ['is', 'is not'],
  '<': ['is under', 'is not under'],
  '<=': ['is at most', 'is not at most'],
  '>': ['is over', 'is not over'],
  '>=': ['is at least', 'is not at least'],
  in: ['is in', 'is not in'],
};

const FUNCTION_VERBS: Partial<Record<FunctionName, Verbs>> = {
  startsWith: ['starts with', 'does not start with'],
  endsWith: ['ends with', 'does not end with'],
  matches: ['matches', 'does not match'],
};

/** The comparison that means the same with its sides swapped. */
export const MIRRORED = { '==': '==', '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;

export function claimOf(tree: Tree): Claim | undefined {
  if (tree.type === 'call') {
    const [subject, object] = tree.args;
    const verbs = FUNCTION_VERBS[tree.name];
    return verbs && subject && object && { subject, verbs, object };
  }
  if (tree.type !== 'compare') return undefined;
  const { op, left, right } = tree;
  if (left.type === 'literal' && right.type !== 'literal') {
    return { subject: right, verbs: op === 'in' ? CONTAINS : COMPARISON_VERBS[MIRRORED[op]], object: left };
  }
  const isChoice = op === 'in' && right.type === 'literal' && Array.isArray(right.value);
  return { subject: left, verbs: isChoice ? ['is one of', 'is not one of'] : COMPARISON_VERBS[op], object: right };
}

const FUNCTION_NOUNS: Partial<Record<FunctionName, (inner: string) => string>> = {
  len: (inner) => `the length of ${inner}`,
  number: (inner) => `${inner} as a number`,
  text: (inner) => `${inner} as text`,
  lower: (inner) => `${inner} in lower case`,
  trim: (inner) => `${inner} trimmed`,
};

/** What people call a value in a check: "the length of tags". */
export function nounOf(tree: Tree): string {
  if (tree.type === 'path') return pathName(tree.path);
  if (tree.type === 'variable') return printTree(tree);
  if (tree.type === 'literal') return showValue(tree.value);
  if (tree.type === 'list') return `[${tree.items.map(nounOf).join(', ')}]`;
  const noun = tree.type === 'call' && tree.args[0] && FUNCTION_NOUNS[tree.name]?.(nounOf(tree.args[0]));
  if (noun) return noun;
  return isWorkedOut(tree) ? shortened(printWith(tree, IN_WORDS)) : `(${printTree(tree)})`;
}

const IN_WORDS = {
  path: (path: Path) => (path.keys.length > 0 ? pathName(path) : path.root),
  signs: { '*': '×', '/': '÷' },
};
const SHOWN_CHARACTERS = 120;

function shortened(formula: string): string {
  return formula.length > SHOWN_CHARACTERS ? `${formula.slice(0, SHOWN_CHARACTERS).replace(/\p{Cs}$/u, '')}…` : formula;
}

/** Whether it is a formula that gives a value, as against something read or a check. */
export function isWorkedOut(tree: Tree): boolean {
  if (tree.type === 'call')
    return !(tree.name in FUNCTION_NOUNS || tree.name in FUNCTION_VERBS || CHECKS.includes(tree.name));
  return WORKED_OUT.includes(tree.type);
}

const CHECKS: FunctionName[] = ['exists', 'isEmpty'];
const WORKED_OUT: Tree['type'][] = ['arithmetic', 'negative', 'choice', 'comprehension', 'object', 'lookup'];
