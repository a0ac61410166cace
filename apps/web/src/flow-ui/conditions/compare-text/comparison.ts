import { type Path, printLiteral, printPath, printTree, tokenize, treeOf } from '@signalbox/conditions';

/** The simple form of a condition. It is stored as an expression, and recognised in one. */
export interface Comparison {
  path: Path;
  test: keyof typeof TESTS;
  text: string;
  anyCase: boolean;
}

export const TESTS = {
  contains: { label: 'contains', print: (value: string, text: string) => `${text} in ${value}` },
  equals: { label: 'equals', print: (value: string, text: string) => `${value} == ${text}` },
  startsWith: { label: 'starts with', print: (value: string, text: string) => `startsWith(${value}, ${text})` },
  isEmpty: { label: 'is empty', print: (value: string) => `isEmpty(${value})` },
};

export const TEST_NAMES = Object.keys(TESTS) as Comparison['test'][];

const FIRST: Comparison = { path: { root: 'previous', keys: [] }, test: 'contains', text: '', anyCase: false };

export function printComparison({ path, test, text, anyCase }: Comparison): string {
  const cased = (source: string): string => (anyCase ? `lower(${source})` : source);
  // As text, null and an empty list would have characters.
  const value = test === 'isEmpty' ? printPath(path) : cased(`text(${printPath(path)})`);
  return TESTS[test].print(value, cased(printLiteral(text)));
}

/** Nothing, if the expression says more than the form can. */
export function comparisonIn(expression: string): Comparison | undefined {
  if (expression.trim() === '') return FIRST;
  const tree = treeOf({ expression });
  const tokens = tokenize(expression);
  const [path] = tokens.flatMap((token) => (token.kind === 'path' ? [token.path] : []));
  const [text = ''] = tokens.flatMap((token) => (token.kind === 'text' ? [String(token.value)] : []));
  if (!tree || !path) return undefined;
  const candidates = TEST_NAMES.flatMap((test) => [false, true].map((anyCase) => ({ path, test, text, anyCase })));
  const printed = printTree(tree);
  return candidates.find((candidate) => printComparison(candidate) === printed);
}
