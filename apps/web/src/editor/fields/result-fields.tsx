import { counted } from '@signalbox/conditions';
import { renameField, type StepOf } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { useSession } from '../../session/context.ts';
import { FieldsEditor } from './fields-editor.tsx';
import { changeStep } from './step-edits.ts';

/** The declared fields of what a tool or code gives. Most steps have none, so they are folded away. */
export function ResultFields({ step }: { step: StepOf<'action' | 'code'> }): ReactNode {
  const session = useSession();
  const count = Object.keys(step.fields ?? {}).length;
  return (
    <details>
      <summary className="cursor-pointer font-medium text-xs">
        Fields of its result{' '}
        <span className="font-normal text-faint">{count > 0 ? counted(count, 'field') : 'none declared'}</span>
      </summary>
      <p className="my-1.5 text-faint text-xs">
        Later steps are offered these, and their typos are caught. A result that doesn’t fit fails this step.
      </p>
      <FieldsEditor
        requirable
        noun="field"
        example="total"
        fields={step.fields}
        onChange={(place, value) => changeStep(session, step, ['fields', ...place], value)}
        onRename={(from, to) => session.apply(`Rename ${from}`, (flow) => renameField(flow, step.id, from, to))}
      />
    </details>
  );
}
