import { compileTree, type Decision, parseCheck } from '../check.ts';
import type { RuleGroup } from '../condition.ts';
import { readPath } from '../scope.ts';
import { parsePath } from '../syntax/path.ts';
import type { RulePlace } from '../syntax/tree.ts';
import type { Scope, Value } from '../values.ts';
import { isRule, membersOf } from './groups.ts';
import { parseMember } from './parse-rules.ts';

export interface RuleVerdict extends Decision {
  /** Empty for the outermost group. */
  place: RulePlace;
  /** What a rule's field held; undefined if it is missing, and for a group. */
  met?: Value;
}

/** The verdict of every rule and group, each as if it stood alone. A broken one is undecided, with its fault as the reason. */
export function decideRules(rules: RuleGroup, scope: Scope): RuleVerdict[] {
  const pastLimit = parseCheck({ rules }).faults?.find((fault) => !fault.rule);
  if (pastLimit) return [{ place: [], verdict: 'undecided', reason: pastLimit.message }];
  return membersOf(rules).map(({ member, place }) => {
    const path = isRule(member) ? parsePath(member.field) : undefined;
    const met = path && readPath(scope, path);
    const { tree, faults } = parseMember(member, place);
    return {
      place,
      met,
      ...(tree ? compileTree(tree).decide(scope) : { verdict: 'undecided', reason: faults[0].message }),
    };
  });
}
