import type { Json } from './values.ts';

// Operators and values are not narrowed here: a half-typed rule must load, so that it can be reported in place.
export type Rule = {
  field: string;
  op: string;
  value?: Json;
  /** In place of `value`: another field's path, or any formula. */
  formula?: string;
};
export type RuleGroup = { all: (Rule | RuleGroup)[] } | { any: (Rule | RuleGroup)[] };

/** A condition that the scratchpad decides, with no model. */
export type ValueCheck = { expression: string } | { rules: RuleGroup };
export type Condition = ValueCheck | { question: string } | { result: 'success' | 'failure' };

export function isValueCheck(condition: Condition): condition is ValueCheck {
  return 'expression' in condition || 'rules' in condition;
}
