import { type Path, printPath, resolvePath } from '@signalbox/conditions';
import { type Flow, variableReadsIn } from '@signalbox/graph';
import { problemsBy } from './lint-flow.ts';
import type { Problem } from './problem.ts';
import type { LintRule } from './rule.ts';
import { suggesting } from './rules/unknown-key.ts';

/** Finds the variables that an installation lacks, which `lintFlow` can't know. */
export function variableProblems(flow: Flow, names: string[]): Problem[] {
  if (variableReadsIn(flow).every(({ name }) => names.includes(name))) return [];
  const rule: LintRule = {
    name: 'unknown-variable',
    inReading: (site, context) =>
      site.reading.reads.flatMap((read) => {
        const path = resolvePath(read.path, context.knowledge);
        const [name] = path.keys;
        if (path.root !== 'env' || typeof name !== 'string' || read.inItem || names.includes(name)) return [];
        const nearest = context.nearest(name, () => names);
        const meant: Path | undefined = nearest?.close ? { root: 'env', keys: [nearest.name] } : undefined;
        const cause = `${printPath({ root: 'env', keys: [name] })} is not set, so the flow can't be published.`;
        const message = meant ? cause : `${cause} An admin can add it on the Variables page.`;
        return suggesting(message, meant && { path: meant, close: true }, read, site);
      }),
  };
  return problemsBy(flow, [rule]);
}
