import {
  converses,
  definitionOf,
  isTrigger,
  type StepNode,
  stepName,
  stepsReadFor,
  stopsOnFailure,
  usesModel,
} from '@signalbox/graph';
import { renamedInContext, renamedInError, type Suspicion } from './doubts.ts';
import { seesEarlierWork } from './essence.ts';
import { areBoth, type Pair } from './pair.ts';

/** A step's name is for people, but for two places in which a run can come upon it. */
export function doubtsOfNames({ steps, compiled, standing }: Pair): Suspicion[] {
  const renamed = steps
    .filter(areBoth)
    .flatMap(([before, after]) => (stepName(before.step) === stepName(after.step) ? [] : after));
  if (renamed.length === 0) return [];
  const readers = readersOfWork(steps.flatMap(([, after]) => after ?? []));
  const errorsRead = stepsReadFor(compiled[1].flow, 'error');
  // The error of a For each or of a called flow names the step that failed inside it.
  const isErrorRead = ({ step, parent }: StepNode): boolean =>
    errorsRead.has(step.id) ||
    (parent ? readers.has(parent) || isErrorRead(parent) : standing.isCalled && stopsOnFailure(step, compiled[1].flow));
  return renamed.flatMap((node) => {
    const { step } = node;
    if (!mayHaveResult(node)) return [];
    const reader = !converses(step) && readers.get(node);
    if (reader) return renamedInContext(step, reader.step);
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

/** A failure is one too. */
function mayHaveResult({ step }: StepNode): boolean {
  const { branchesOn, gathersBranches, leaves } = definitionOf(step);
  return !(isTrigger(step) || branchesOn || gathersBranches || (leaves === 'first' && !usesModel(step)));
}
