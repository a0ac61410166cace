import { checkFields, type Edit, type Flow, triggersOfKind } from '@signalbox/graph';
import type { LintRule } from '../rule.ts';
import { listed, named } from '../words.ts';

export const clockNeedsInput: LintRule = {
  name: 'clock-needs-input',
  inFlow({ flow }) {
    const required = requiredInputsOf(flow);
    if (required.length === 0) return [];
    const edits = required.map((name): Edit => ({ type: 'changeFlow', place: ['inputs', name, 'required'] }));
    return triggersOfKind(flow, 'schedule').map((step) => ({
      at: step.id,
      message: `${named(step)} can never start a run: a clock gives no input, and the flow requires ${listed(required)}.`,
      fixes: [{ label: `Make ${listed(required)} optional`, edits }],
    }));
  },
};

/** The inputs for want of which a run with none is refused. */
export function requiredInputsOf({ inputs = {} }: Flow): string[] {
  return checkFields(inputs, {}).map(({ field }) => field);
}
