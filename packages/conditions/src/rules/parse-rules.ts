import { patternFault } from '../compute/patterns.ts';
import type { Rule, RuleGroup } from '../condition.ts';
import { KIND_WORDS, kindOf } from '../kinds.ts';
import { CHECK_LIMITS, LIMIT_MESSAGES } from '../limits.ts';
import type { Fault, Parsed } from '../syntax/fault.ts';
import { parseExpression } from '../syntax/parse.ts';
import { parsePath } from '../syntax/path.ts';
import { junction, nodesOf, type RulePlace, type Tree } from '../syntax/tree.ts';
import { isRule, openGroup, type RuleMember } from './groups.ts';
import { type Operator, operatorOf } from './operators.ts';

export function parseRules(group: RuleGroup): Parsed {
  const message = limitPassedBy(group);
  return message ? { faults: [{ kind: 'syntax', message }] } : parseMember(group, []);
}

function limitPassedBy(root: RuleGroup): string | undefined {
  let rules = 0;
  let groups = [root];
  for (let depth = 1; groups.length > 0; depth++) {
    if (depth > CHECK_LIMITS.nesting) return LIMIT_MESSAGES.nesting;
    const members = groups.flatMap((group) => openGroup(group).members);
    groups = members.filter((member): member is RuleGroup => !isRule(member));
    rules += members.length - groups.length;
    if (rules > CHECK_LIMITS.rules) return LIMIT_MESSAGES.rules;
  }
  return undefined;
}

export function parseMember(member: RuleMember, place: RulePlace): Parsed {
  if (isRule(member)) return parseRule(member, place);
  const { mode, members } = openGroup(member);
  if (members.length === 0) {
    const message =
      place.length > 0 ? 'This group is empty: add a rule, or remove it.' : 'There are no rules: add one.';
    return { faults: [{ kind: 'empty', message, rule: place }] };
  }
  const parsed = members.map((inner, at) => parseMember(inner, [...place, mode, at]));
  const [fault, ...more] = parsed.flatMap(({ faults }) => faults ?? []);
  if (fault) return { faults: [fault, ...more] };
  return {
    tree: junction(
      mode === 'all' ? 'and' : 'or',
      parsed.flatMap(({ tree }) => tree ?? []),
      { rule: place },
    ),
  };
}

function parseRule(rule: Rule, place: RulePlace): Parsed {
  const refuse = (fault: Pick<Fault, 'message' | 'fixes'>): Parsed => ({
    faults: [{ kind: 'syntax', rule: place, ...fault }],
  });
  if (rule.field.length > CHECK_LIMITS.characters) return refuse({ message: LIMIT_MESSAGES.characters });
  const path = parsePath(rule.field);
  if (!path) return refuse(fieldFault(rule.field));
  const operator = operatorOf(rule.op);
  if (!operator) return refuse({ message: rule.op ? `There is no operator "${rule.op}".` : 'Choose an operator.' });
  const message = rule.formula === undefined ? valueFault(operator, rule) : formulaFault(operator, rule);
  if (message) return refuse({ message });
  const other = rule.formula === undefined ? undefined : parseExpression(rule.formula);
  if (other?.faults) return refuse(other.faults[0]);
  const field: Tree = { type: 'path', path };
  const tree = (other && operator.against?.(field, other.tree)) ?? operator.tree(field, rule.value ?? null);
  for (const node of nodesOf(tree)) node.rule = place;
  return { tree };
}

function fieldFault(field: string): Pick<Fault, 'message' | 'fixes'> {
  if (field.trim() === '') return { message: 'Choose a field.' };
  const text = `stm.${field.trim()}`;
  const fixes = parsePath(text) ? [{ label: `Change to ${text}`, range: { start: 0, end: field.length }, text }] : [];
  return { message: `"${field}" is not a field. A field is a path that starts with stm, input or previous.`, fixes };
}

function formulaFault({ label, value: needed, against }: Operator, { value, formula = '' }: Rule): string | undefined {
  if (!against) return `"${label}" takes ${needed === 'none' ? 'no value' : 'fixed values, not a formula'}.`;
  if (value !== undefined) return 'A rule has a value or a formula, not both.';
  return formula.trim() === '' ? `"${label}" needs a field or a formula to compare with.` : undefined;
}

function valueFault({ label, value: needed }: Operator, { op, value }: Rule): string | undefined {
  if (needed === 'none') return value === undefined || value === null ? undefined : `"${label}" takes no value.`;
  if (value === undefined) return `"${label}" needs a value.`;
  if (typeof value === 'string' && value.length > CHECK_LIMITS.characters) return LIMIT_MESSAGES.characters;
  if (needed === 'any') return undefined;
  const kind = needed === 'pattern' ? 'text' : needed;
  if (kindOf(value) !== kind) return `"${label}" needs ${KIND_WORDS[kind]}, but has ${KIND_WORDS[kindOf(value)]}.`;
  if (op.startsWith('contains') && Array.isArray(value) && value.length === 0)
    return `"${label}" needs at least one value.`;
  return needed === 'pattern' ? patternFault(value as string) : undefined;
}
