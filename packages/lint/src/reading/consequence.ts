import { childrenOf, compileTree, nodesOf, type Path, printTree, type Tree, type Verdict } from '@signalbox/conditions';
import type { LintContext } from '../context.ts';
import type { Lookup } from './knowledge.ts';
import type { Read, ReadingSite } from './sites.ts';

/** The input may hold fields that it doesn't declare, so only what a step leaves out is sure to be missing. */
export function isAlwaysMissing(lookup: Lookup): boolean {
  if (lookup.found !== 'no-field') return lookup.found !== 'value';
  return lookup.step !== undefined || lookup.holder.type !== 'object';
}

/** What a value that is always missing does to the check or template that reads it, to follow "so". */
export function consequenceOf(read: Read, site: ReadingSite, { knowledge }: LintContext): string {
  const { reading, vantage } = site;
  if (!reading.check) {
    const placeholder = reading.placeholders.find(({ pathRange }) => pathRange === read.range);
    const refusesBlanks = vantage.node.step.type === 'action' && !placeholder?.optional;
    return refusesBlanks
      ? 'this action always fails without calling its tool'
      : `${placeholder?.source} is always empty`;
  }
  const isMissing = (path: Path): boolean => isAlwaysMissing(knowledge.lookUp(path, vantage));
  const whole = settled(reading.tree, isMissing);
  if (whole) return `this condition is always ${whole}`;
  const part = checksIn(reading.tree).find((check) => nodesOf(check).includes(read as Tree));
  const verdict = part && settled(part, isMissing);
  return verdict ? `${printTree(part)} is always ${verdict}` : 'it is always missing';
}

function checksIn(tree: Tree): Tree[] {
  return tree.type === 'and' || tree.type === 'or' ? tree.operands.flatMap(checksIn) : [tree];
}

const OPPOSITE = { true: 'false', false: 'true', undecided: 'undecided' } as const;

/** The verdict, if the missing values alone settle it. */
function settled(tree: Tree, isMissing: (path: Path) => boolean): Verdict | undefined {
  if (tree.type === 'not') {
    const inner = settled(tree.operand, isMissing);
    return inner && OPPOSITE[inner];
  }
  if (tree.type === 'and' || tree.type === 'or') {
    const decisive = tree.type === 'and' ? 'false' : 'true';
    const verdicts = tree.operands.map((operand) => settled(operand, isMissing));
    if (verdicts.includes(decisive)) return decisive;
    if (verdicts.includes(undefined)) return undefined;
    return verdicts.includes('undecided') ? 'undecided' : OPPOSITE[decisive];
  }
  if (nodesOf(tree).every((node) => node.type !== 'path' || isMissing(node.path))) {
    return compileTree(tree).verdict({ input: undefined, previous: undefined, stm: new Map() });
  }
  const needsBothSides = tree.type === 'call' || (tree.type === 'compare' && tree.op !== '==');
  return needsBothSides && childrenOf(tree).some((side) => side.type === 'path' && isMissing(side.path))
    ? 'false'
    : undefined;
}
