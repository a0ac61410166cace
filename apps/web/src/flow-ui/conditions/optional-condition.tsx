import type { Condition } from '@signalbox/conditions';
import { type ReactNode, useMemo } from 'react';
import { useSession } from '../../session/context.ts';
import { focusAfterClick } from '../../session/focus.ts';
import { Segmented } from '../../ui/choices.tsx';
import { useSteadyCallback } from '../../ui/use-steady-callback.ts';
import { Editable } from '../flows/editable.tsx';
import { change, type FieldAddress } from '../problems/field-address.ts';
import { ConditionEditor } from './condition-editor.tsx';
import { blankCondition, recallCondition } from './kinds.ts';

const CHOICES = [
  { value: 'always', label: 'Always run' },
  { value: 'when', label: 'Only when a condition passes' },
] as const;

interface OptionalConditionProps {
  address: FieldAddress;
  condition: Condition | undefined;
  /** What each choice leads to. */
  meaning: Record<'always' | 'when', string>;
  afterStep?: boolean;
}

export function OptionalCondition({ address, condition, meaning, afterStep }: OptionalConditionProps): ReactNode {
  const session = useSession();
  const choice = condition ? 'when' : 'always';
  const choose = useSteadyCallback((next: string): void => {
    if (next === 'always') change(session, 'Remove a condition', address, undefined);
    else
      change(
        session,
        'Add a condition',
        address,
        recallCondition(session, address) ?? blankCondition(session, 'value'),
      );
    focusAfterClick(session, address.id, address.place);
  });
  const choices = useMemo(
    () => <Segmented label="When" value={choice} options={CHOICES} onChange={choose} />,
    [choice, choose],
  );
  return (
    <div className="flex flex-col gap-3">
      <Editable className="gap-1.5">
        {choices}
        <p className="wrap-anywhere text-muted text-xs">{meaning[choice]}</p>
      </Editable>
      {condition && <ConditionEditor address={address} condition={condition} afterStep={afterStep} />}
    </div>
  );
}
