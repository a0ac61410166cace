import { compileTree, isFixedAtStart, type Path, scratchpadOf, type TreeOf } from '@signalbox/conditions';
import { definitionOf, type Step } from '@signalbox/graph';
import { pointAt, readInstead } from '../reading/pointing.ts';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

const range = (from: number, count: number): number[] => Array.from({ length: count }, (_, place) => from + place);
const [SUCCESSES, ERRORS] = [range(200, 200), range(400, 200)];
const THE_STATUS: Path = { root: 'previous', keys: [] };

export const errorStatus: LintRule = {
  name: 'error-status',
  inReading(site, { knowledge }) {
    if (!site.reading.check) return [];
    return site.reading.nodes.flatMap((node) => {
      if (node.type !== 'compare') return [];
      const read = [node.left, node.right].find((side) => side.type === 'path' && isStatus(side.path));
      if (read?.type !== 'path') return [];
      const result = { ...read.path, keys: read.path.keys.slice(0, -1) };
      const steps = knowledge.sourcesOf(result, site.readPoint).map(({ step }) => step);
      if (!steps[0] || !steps.every(isHttpCall) || !onlyErrorsPass(node, read)) return [];
      return {
        ...pointAt(site, read),
        message: `A status of 400 or more makes ${named(steps[0])} fail, and a failed step has no status, so this check is undecided just when it matters. Read errorStatus instead.`,
        fixes: readInstead(site, read, { ...result, keys: [...result.keys, 'errorStatus'] }),
      };
    });
  },
};

function isStatus({ root, keys }: Path): boolean {
  return !isFixedAtStart({ root }) && keys.length === (root === 'stm' ? 2 : 1) && keys.at(-1) === 'status';
}

function isHttpCall(step: Step | undefined): boolean {
  return step !== undefined && definitionOf(step).toolCall?.(step).tool === 'http';
}

function onlyErrorsPass(check: TreeOf<'compare'>, read: TreeOf<'path'>): boolean {
  const other = check.left === read ? check.right : check.left;
  if (other.type !== 'literal') return false;
  const status = { ...read, path: THE_STATUS };
  const { verdict } = compileTree(check.left === read ? { ...check, left: status } : { ...check, right: status });
  const passes = (previous: number): boolean =>
    verdict({ input: undefined, previous, stm: scratchpadOf({}) }) === 'true';
  return ERRORS.some(passes) && !SUCCESSES.some(passes);
}
