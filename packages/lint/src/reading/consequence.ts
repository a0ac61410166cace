import {
  childrenOf,
  compileTree,
  isClock,
  nodesOf,
  type Path,
  printTree,
  type Tree,
  type Verdict,
} from '@signalbox/conditions';
import { attachmentsOf, definitionOf } from '@signalbox/graph';
import type { LintContext } from '../context.ts';
import type { Lookup } from './knowledge.ts';
import type { Read, ReadingSite } from './sites.ts';

/** The input and a tool's answer may hold fields that they don't declare, so those are not sure to be missing. */
export function isAlwaysMissing(lookup: Lookup): boolean {
  if (lookup.found !== 'no-field') return lookup.found !== 'value';
  return (lookup.step !== undefined && !lookup.holder.asGiven) || lookup.holder.type !== 'object';
}

const consequencesBySite = new WeakMap<ReadingSite, Map<Read | Tree, string>>();

/** What a value that is always missing does to the check or template that reads it, to follow "so". */
export function consequenceOf(read: Read, site: ReadingSite, { knowledge }: LintContext): string {
  const { reading, readPoint } = site;
  if (read.inItem) return 'it is always missing';
  if (!reading.check) {
    if (reading.isFormula || read.placeholder?.formula) return 'it is always missing';
    if (readPoint.moment === 'collecting' && read.placeholder?.optional === false) return 'every item is left out';
    if (readPoint.moment === 'ended' && !read.placeholder?.optional)
      return `the output ${site.place[1]} is always left out`;
    const isOwn = site.at === readPoint.node.step.id;
    const { refusesBlanks, leavesOutBlanks, assigns, toolCall, memory } = definitionOf(readPoint.node.step);
    if (isOwn && memory && site.place[0] === 'key') return 'this step always fails';
    const isNeeded = isOwn && !read.placeholder?.optional;
    if (isNeeded && refusesBlanks)
      return toolCall ? 'this action always fails without calling its tool' : 'this step always fails';
    if (isNeeded && attachmentsOf(readPoint.node.step).some(({ place }) => place[0] === site.place[0]))
      return 'its model is never asked';
    if (isNeeded && leavesOutBlanks) return `${site.place[1]} is always left out`;
    return isNeeded && assigns ? `${site.place[1]} is always cleared` : `${read.placeholder?.source} is always empty`;
  }
  const consequences =
    consequencesBySite.get(site) ??
    consequencesIn(reading.tree, (path) => isAlwaysMissing(knowledge.lookUp(path, readPoint)));
  consequencesBySite.set(site, consequences);
  return consequences.get(read) ?? 'it is always missing';
}

/** For each node, the verdict that is settled: of the whole condition, or else of the check that the node is in. */
function consequencesIn(tree: Tree, isMissing: (path: Path) => boolean): Map<Read | Tree, string> {
  const whole = settled(tree, isMissing);
  if (whole) return new Map(nodesOf(tree).map((node) => [node, `this condition is always ${whole}`]));
  return new Map(
    checksIn(tree).flatMap((check) => {
      const verdict = settled(check, isMissing);
      const words = verdict && `${printTree(check)} is always ${verdict}`;
      return words ? nodesOf(check).map((node) => [node, words] as const) : [];
    }),
  );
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
  if (nodesOf(tree).every((node) => (node.type === 'path' ? isMissing(node.path) : !isClock(node)))) {
    return compileTree(tree).verdict({ input: undefined, previous: undefined, stm: new Map() });
  }
  const needsBothSides =
    (tree.type === 'call' && tree.name !== 'coalesce') || (tree.type === 'compare' && tree.op !== '==');
  return needsBothSides && childrenOf(tree).some((side) => side.type === 'path' && isMissing(side.path))
    ? 'false'
    : undefined;
}
