import type { Rule, RuleGroup } from '../condition.ts';
import type { RulePlace } from '../syntax/tree.ts';

export type RuleMember = Rule | RuleGroup;

export function isRule(member: RuleMember): member is Rule {
  return 'field' in member && 'op' in member;
}

export function openGroup(group: RuleGroup): { mode: 'all' | 'any'; members: RuleMember[] } {
  return 'all' in group ? { mode: 'all', members: group.all } : { mode: 'any', members: group.any };
}

export function groupOf(mode: 'all' | 'any', members: RuleMember[]): RuleGroup {
  return mode === 'all' ? { all: members } : { any: members };
}

/** The group and all that is in it, each before what it holds. */
export function membersOf(root: RuleMember, place: RulePlace = []): { member: RuleMember; place: RulePlace }[] {
  if (isRule(root)) return [{ member: root, place }];
  const { mode, members } = openGroup(root);
  return [{ member: root, place }, ...members.flatMap((member, at) => membersOf(member, [...place, mode, at]))];
}

export function mapRules(group: RuleGroup, change: (rule: Rule) => Rule): RuleGroup {
  const { mode, members } = openGroup(group);
  const changed = members.map((member) => (isRule(member) ? change(member) : mapRules(member, change)));
  return changed.every((member, at) => member === members[at]) ? group : { ...group, ...groupOf(mode, changed) };
}
