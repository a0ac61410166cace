import { outputKey, type StepOf } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { useSession } from '../../session/context.ts';
import { Field } from '../../ui/field.tsx';
import { SettledInput } from '../../ui/settled-input.tsx';
import { KeyUse } from './key-use.tsx';
import { renameStepKey } from './step-edits.ts';

export function OutputField({
  step,
}: {
  step: StepOf<
    'task' | 'action' | 'search' | 'code' | 'placeholder' | 'recall' | 'subagent' | 'flow' | 'each' | 'review'
  >;
}): ReactNode {
  const session = useSession();
  const key = outputKey(step);
  return (
    <Field
      label="Output key"
      aside={<KeyUse name={key} />}
      hint={`Later steps read it as stm.${key}. “stm” is short-term memory, the run’s scratchpad. Renaming it rewrites all that reads it.`}
    >
      <SettledInput
        className="font-mono text-xs"
        value={key}
        onSettle={(to) => renameStepKey(session, step, key, to || step.id)}
      />
    </Field>
  );
}
