import type { Condition } from '@signalbox/conditions';
import { isPolicy } from '@signalbox/graph';
import { useRef } from 'react';
import { useEditor } from '../editor/store.ts';

export type ConditionKind = 'value' | 'question' | 'result';

export function kindOfCondition(condition: Condition): ConditionKind {
  if ('question' in condition) return 'question';
  return 'result' in condition ? 'result' : 'value';
}

/** A policy's checks start in the builder, and others as text. */
export function blankCondition(kind: ConditionKind): Condition {
  if (kind === 'question') return { question: '' };
  if (kind === 'result') return { result: 'success' };
  return isPolicy(useEditor.getState().flow) ? { rules: { all: [] } } : { expression: '' };
}

/** Remembers the last condition of each kind, so that trying another kind and coming back loses nothing. */
export function useRecall(condition: Condition | undefined): (kind?: ConditionKind) => Condition | undefined {
  const seen = useRef(new Map<ConditionKind | undefined, Condition>()).current;
  if (condition) seen.set(kindOfCondition(condition), condition).set(undefined, condition);
  return (kind) => seen.get(kind);
}
