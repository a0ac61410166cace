import { isValueCheck, parseCheck } from '@signalbox/conditions';
import { changeFix, pointAt } from '../reading/pointing.ts';
import type { LintRule } from '../rule.ts';

export const emptyCondition: LintRule = {
  name: 'empty-condition',
  inCondition(site) {
    const { at, place, condition } = site;
    if (!condition) return [{ at, place, message: 'This step has nothing to decide: enter a condition.' }];
    if ('question' in condition && condition.question.trim() === '') {
      return [{ at, place, message: 'The question is empty, and a label is never judged: enter a yes/no question.' }];
    }
    if (!isValueCheck(condition)) return [];
    const faults = parseCheck(condition).faults?.filter((fault) => fault.kind === 'empty') ?? [];
    return faults.map((fault) => {
      const pointer = pointAt(site, fault);
      const isInnerGroup = fault.rule !== undefined && fault.rule.length > 0;
      const fixes = isInnerGroup
        ? [changeFix('Remove the group', { at, place: pointer.place ?? place }, undefined)]
        : undefined;
      return { ...pointer, message: fault.message, fixes };
    });
  },
};
