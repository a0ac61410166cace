import { type Condition, describeCondition, type ValueCheck } from '@signalbox/conditions';
import { conditionsOf, isPolicy } from '@signalbox/graph';
import { recall } from '../../session/recall.ts';
import type { FlowSession } from '../../session/session.ts';
import type { FieldAddress } from '../problems/field-address.ts';

export type ConditionKind = 'value' | 'question' | 'result';

export function kindOfCondition(condition: Condition): ConditionKind {
  if ('question' in condition) return 'question';
  return 'result' in condition ? 'result' : 'value';
}

export function blankCondition(session: FlowSession, kind: ConditionKind): Condition {
  if (kind === 'question') return { question: '' };
  if (kind === 'result') return { result: 'success' };
  return blankCheck(session);
}

/** A policy's checks start in the builder, and others as text. */
export function blankCheck(session: FlowSession): ValueCheck {
  return isPolicy(session.state.flow) ? { rules: { all: [] } } : { expression: '' };
}

export function isBlank(condition: Condition): boolean {
  return ['', '…'].includes(describeCondition(condition));
}

/** The last condition that the site held, or its last of one kind, so that trying another kind loses nothing. */
export function recallCondition(
  session: FlowSession,
  { id, place }: FieldAddress,
  kind?: ConditionKind,
): Condition | undefined {
  return recall(session, id, (owner) => {
    const condition = conditionsOf(owner).find((it) => it.place.join() === place.join())?.condition;
    return condition && (!kind || kindOfCondition(condition) === kind) ? condition : undefined;
  });
}
