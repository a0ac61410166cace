import type { DifyImport } from '@signalbox/dify';
import type { Problem } from '@signalbox/lint';
import type { LocatedProblem } from '../output/sarif.ts';

/** A problem of the flow that a Dify app converts to, told of that app's own node. */
export function inDifyApp(problem: Problem, { origins }: DifyImport): Omit<LocatedProblem, 'file'> {
  // Places and fixes are in a flow that the user doesn't have.
  const { place, range, fixes, ...told } = problem;
  const origin = origins.get(problem.at);
  const isUnanswered = problem.rule === 'maybe-missing' && origin?.kind === 'reply';
  return {
    ...told,
    message: isUnanswered ? 'A message can come to no Answer node, so the user gets no reply.' : problem.message,
    // What can't run here is no fault in Dify.
    severity: problem.rule === 'placeholder' ? 'hint' : problem.severity,
    at: origin?.node ?? problem.at,
    title: origin?.title,
    line: origin?.line,
  };
}
