import { isValueCheck, parseCheck } from '@signalbox/conditions';
import { expressionFix, pointAt, ruleFix } from '../reading/pointing.ts';
import type { LintRule } from '../rule.ts';

export const syntax: LintRule = {
  name: 'syntax',
  inCondition(site) {
    const { condition } = site;
    if (!condition || !isValueCheck(condition)) return [];
    const faults = parseCheck(condition).faults?.filter((fault) => fault.kind === 'syntax') ?? [];
    return faults.map((fault) => ({
      ...pointAt(site, fault),
      message: fault.message,
      fixes: fault.fixes?.map(({ label, range, text }) =>
        'expression' in condition
          ? expressionFix(label, site, condition.expression, range, text)
          : ruleFix(label, site, fault, 'field', text),
      ),
    }));
  },
};
