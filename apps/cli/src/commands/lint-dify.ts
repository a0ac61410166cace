import type { DifyImport } from '@signalbox/dify';
import type { Problem } from '@signalbox/lint';
import { type Proofs, proveFlow } from '@signalbox/lint/proofs';
import type { LocatedProblem } from '../output/sarif.ts';

/** Times the editor's budget. A chatflow is one large loop, which is hard to prove. */
const EFFORT = 20;

/** Tries harder where the usual budget falls short. That may lose a problem which the first try found, so both count. */
export function proveApp({ flow }: DifyImport): Proofs {
  const first = proveFlow(flow);
  if (first.notProved.length === 0) return first;
  const second = proveFlow(flow, undefined, EFFORT);
  const keyOf = ({ rule, at, place }: Problem): string => JSON.stringify([rule, at, place]);
  const found = new Set(first.problems.map(keyOf));
  return { ...second, problems: [...first.problems, ...second.problems.filter((each) => !found.has(keyOf(each)))] };
}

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
