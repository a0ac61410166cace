import { isRule, openGroup, type RuleGroup, type RuleMember, type RulePlace } from '@signalbox/conditions';
import { valueAt, withValueAt } from '@signalbox/graph';

/** The rules after a change, and where the row that it was about now is. */
export interface Placed {
  rules: RuleGroup;
  place: RulePlace;
}

export function beside(place: RulePlace, by: number): RulePlace {
  return place.with(-1, Number(place.at(-1)) + by);
}

/** The slot after the last member of the group at `place`. */
export function endOf(group: RuleGroup, place: RulePlace): RulePlace {
  const { mode, members } = openGroup(group);
  return [...place, mode, members.length];
}

export function insertMember(rules: RuleGroup, slot: RulePlace, member: RuleMember): RuleGroup {
  const list = slot.slice(0, -1);
  return withValueAt(rules, list, (valueAt(rules, list) as RuleMember[]).toSpliced(Number(slot.at(-1)), 0, member));
}

/** Moves a row to a slot, counted before the row is taken out. A group can't go into itself. */
export function moveMember(rules: RuleGroup, from: RulePlace, slot: RulePlace): Placed | undefined {
  const depth = from.length - 1;
  const sharesList = from.slice(0, depth).every((key, at) => slot[at] === key);
  if (sharesList && slot[depth] === from[depth]) return undefined;
  const shifts = sharesList && Number(slot[depth]) > Number(from[depth]);
  const place = shifts ? slot.with(depth, Number(slot[depth]) - 1) : slot;
  if (place.join() === from.join()) return undefined;
  return { rules: insertMember(withValueAt(rules, from, undefined), place, valueAt(rules, from) as RuleMember), place };
}

/** One line up or down the page: past a rule, into a group, or out of its own. */
export function stepMember(rules: RuleGroup, from: RulePlace, direction: -1 | 1): Placed | undefined {
  const past = (place: RulePlace): RulePlace => (direction > 0 ? beside(place, 1) : place);
  const next = beside(from, direction);
  const neighbour = valueAt(rules, next) as RuleMember | undefined;
  if (!neighbour) return from.length > 2 ? moveMember(rules, from, past(from.slice(0, -2))) : undefined;
  if (isRule(neighbour)) return moveMember(rules, from, past(next));
  const end = endOf(neighbour, next);
  return moveMember(rules, from, direction > 0 ? end.with(-1, 0) : end);
}

/** `2.1` for the first row of the group that is second. */
export function numberOf(place: RulePlace): string {
  return place.flatMap((key) => (typeof key === 'number' ? key + 1 : [])).join('.');
}
