import type { ReactNode } from 'react';
import { NumberField } from '../../../../flow-ui/conditions/values/number-field.tsx';
import { useSession } from '../../../../session/context.ts';
import { changeStep, type FormProps } from '../../../fields/step-edits.ts';

const BOUNDS = [
  ['min', 'At least'],
  ['max', 'At most'],
] as const;

/** What a reviewer may approve in the number field `name`. */
export function BoundFields({ step, name }: FormProps<'review'> & { name: string }): ReactNode {
  const session = useSession();
  return (
    <div className="grid grid-cols-2 gap-2">
      {BOUNDS.map(([bound, label]) => (
        <NumberField
          key={bound}
          label={label}
          placeholder="No limit"
          value={step.fields?.[name]?.[bound]}
          faultOf={(number) => (Number.isFinite(number) ? undefined : 'Enter a number.')}
          onChange={(number) => changeStep(session, step, ['fields', name, bound], number)}
        />
      ))}
    </div>
  );
}
