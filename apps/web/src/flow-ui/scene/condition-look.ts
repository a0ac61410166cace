import {
  type Condition,
  describeCondition,
  isRule,
  openGroup,
  operatorOf,
  parsePath,
  printShortPath,
  textOf,
} from '@signalbox/conditions';

export interface ConditionLook {
  look: 'check' | 'question' | 'result';
  text: string;
}

const looks = new WeakMap<Condition, ConditionLook>();

/** Remembered, as a keystroke changes one condition and the canvas asks again for all. */
export function conditionLook(condition: Condition): ConditionLook {
  const look = looks.get(condition) ?? lookAfresh(condition);
  looks.set(condition, look);
  return look;
}

function lookAfresh(condition: Condition): ConditionLook {
  if ('result' in condition) return { look: 'result', text: condition.result === 'success' ? 'Success' : 'Failure' };
  if ('question' in condition) return { look: 'question', text: describeCondition(condition) || 'No question yet' };
  return { look: 'check', text: loneRule(condition) ?? (describeCondition(condition) || 'No check yet') };
}

/** `{{plan}} equals pro`, as a Variable Condition spells itself. */
function loneRule(condition: Condition): string | undefined {
  const [rule, ...others] = 'rules' in condition ? openGroup(condition.rules).members : [];
  if (!rule || others.length > 0 || !isRule(rule) || rule.formula !== undefined) return undefined;
  const [path, operator] = [parsePath(rule.field), operatorOf(rule.op)];
  if (path?.root !== 'stm' || !operator) return undefined;
  return `{{${printShortPath(path)}}} ${operator.label} ${operator.value === 'none' ? '' : textOf(rule.value)}`.trim();
}
