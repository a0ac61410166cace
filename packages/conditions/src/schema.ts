import { z } from 'zod';
import type { Condition, Rule, RuleGroup, ValueCheck } from './condition.ts';

const ruleSchema: z.ZodType<Rule> = z.looseObject({
  field: z.string(),
  op: z.string(),
  value: z.json().optional(),
  formula: z.string().optional(),
});

const membersSchema: z.ZodType<(Rule | RuleGroup)[]> = z.lazy(() => z.array(z.union([ruleSchema, ruleGroupSchema])));

const ruleGroupSchema: z.ZodType<RuleGroup> = z.union(
  [z.looseObject({ all: membersSchema }), z.looseObject({ any: membersSchema })],
  'A group of rules is { all: [...] } or { any: [...] }, and a rule is { field, op, value }',
);

export const valueCheckSchema: z.ZodType<ValueCheck> = z.xor(
  [z.looseObject({ expression: z.string() }), z.looseObject({ rules: ruleGroupSchema })],
  'A value check has exactly one of: expression (text), rules (a group)',
);

export const conditionSchema: z.ZodType<Condition> = z.xor(
  [
    z.looseObject({ expression: z.string() }),
    z.looseObject({ rules: ruleGroupSchema }),
    z.looseObject({ question: z.string() }),
    z.looseObject({ result: z.enum(['success', 'failure']) }),
  ],
  'A condition has exactly one of: expression (text), rules (a group), question (text), result (success or failure)',
);
