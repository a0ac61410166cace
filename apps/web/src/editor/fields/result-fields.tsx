import { counted, isObject, type Json } from '@signalbox/conditions';
import { type Fields, renameField, type StepOf } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { FieldsEditor } from './fields-editor.tsx';
import { changeStep } from './step-edits.ts';

/** In any order, as a shared draft keeps none. */
export function areSameFields(one: Fields = {}, other: Fields = {}): boolean {
  const sorted = (_: string, value: Json): Json =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return JSON.stringify(one, sorted) === JSON.stringify(other, sorted);
}

interface ResultFieldsProps {
  step: StepOf<'action' | 'code' | 'placeholder'>;
  /** What its tool says that it gives. */
  offered?: Fields;
}

/** The declared fields of what a tool or code gives. Most steps have none, so they are folded away. */
export function ResultFields({ step, offered }: ResultFieldsProps): ReactNode {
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
      {offered && !areSameFields(step.fields, offered) && (
        <Button size="sm" className="mb-2" onClick={() => changeStep(session, step, ['fields'], offered)}>
          Use the tool’s fields
        </Button>
      )}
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
