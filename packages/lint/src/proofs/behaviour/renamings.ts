import {
  converses,
  definitionOf,
  hasBody,
  isTrigger,
  type StepNode,
  stepName,
  stepsReadFor,
  stopsOnFailure,
  usesModel,
} from '@signalbox/graph';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import { renamedInContext, renamedInError, type Suspicion } from './doubts.ts';
import { seesEarlierWork } from './essence.ts';
import { areBoth, type Pair } from './pair.ts';
import { hasWholeRuns } from './whole-runs.ts';

/** A step's name is for people, but for two places in which a run can come upon it. */
export function doubtsOfNames(pair: Pair): Suspicion[] {
  const { steps, compiled, standing } = pair;
  const renamed = steps
    .filter(areBoth)
    .flatMap(([before, after]) => (stepName(before.step) === stepName(after.step) ? [] : after));
  if (renamed.length === 0) return [];
  const readers = readersOfWork(steps.flatMap(([, after]) => after ?? []));
  const shown = readers.size > 0 && hasWholeRuns(pair) ? pair.attempt(2, () => whereShown(pair, readers)) : undefined;
  const isShown = (node: StepNode): boolean =>
    !shown || pair.attempt(renamed.length, () => pair.isPossible(shown.get(node) ?? ALWAYS)) !== false;
  const errorsRead = stepsReadFor(compiled[1].flow, 'error');
  // The error of a For each or of a called flow names the step that failed inside it.
  const isErrorRead = ({ step, parent }: StepNode): boolean =>
    errorsRead.has(step.id) ||
    (parent ? readers.has(parent) || isErrorRead(parent) : standing.isCalled && stopsOnFailure(step, compiled[1].flow));
  return renamed.flatMap((node) => {
    const { step } = node;
    if (!mayHaveResult(node)) return [];
    const reader = !converses(step) && readers.get(node);
    if (reader && isShown(node)) return renamedInContext(step, reader.step);
    return isErrorRead(node) ? renamedInError(step) : [];
  });
}

/** For each step, one after it whose model is shown earlier work. */
function readersOfWork(nodes: StepNode[]): Map<StepNode, StepNode> {
  const before = ({ incoming, parent }: StepNode): StepNode[] => [
    ...incoming.map(({ from }) => from),
    ...(parent ? [parent] : []),
  ];
  const readers = new Map<StepNode, StepNode>();
  const reach = (from: StepNode, reader: StepNode): void => {
    for (const node of before(from)) if (!readers.has(node)) readers.set(node, reader);
  };
  for (const node of nodes) if (seesEarlierWork(node.step)) reach(node, node);
  for (const [node, reader] of readers) reach(node, reader);
  return readers;
}

/** For each of those steps, the runs in which its work gets as far as a model. A For each counts as one. */
function whereShown(
  { logic, models: [, { shape, taken }] }: Pair,
  readers: Map<StepNode, StepNode>,
): Map<StepNode, Formula> {
  const shown = new Map<StepNode, Formula>();
  const reads = ({ step }: StepNode): boolean => seesEarlierWork(step) || hasBody(step);
  for (const node of shape.ranked.toReversed().filter((each) => readers.has(each) && !hasBody(each.step))) {
    const ways = node.outgoing.map((link) =>
      logic.and(taken.get(link) ?? NEVER, reads(link.to) ? ALWAYS : (shown.get(link.to) ?? NEVER)),
    );
    shown.set(node, logic.any(ways));
  }
  return shown;
}

/** A failure is one too. */
function mayHaveResult({ step }: StepNode): boolean {
  const { branchesOn, gathersBranches, leaves } = definitionOf(step);
  return !(isTrigger(step) || branchesOn || gathersBranches || (leaves === 'first' && !usesModel(step)));
}
