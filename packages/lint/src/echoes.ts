import type { Problem, RuleName } from './problem.ts';

const CAUSES: RuleName[] = ['unknown-key', 'not-upstream', 'unknown-marker', 'type-mismatch'];
const EFFECTS: RuleName[] = ['never-true', 'always-true'];

/** Leaves out a proof about a condition where a warning there already names the cause, such as a mistyped key. */
export function withoutEchoes(problems: Problem[]): Problem[] {
  const conditionOf = ({ at, place }: Problem): string => `${place?.[0]} ${at}`;
  const explained = new Set(problems.filter(({ rule }) => CAUSES.includes(rule)).map(conditionOf));
  return problems.filter((problem) => !(EFFECTS.includes(problem.rule) && explained.has(conditionOf(problem))));
}
