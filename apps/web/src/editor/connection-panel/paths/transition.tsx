import type { Condition } from '@signalbox/conditions';
import type { ReactNode } from 'react';
import { type KindOption, KindPicker } from '../../../flow-ui/conditions/kind-picker.tsx';
import {
  blankCondition,
  type ConditionKind,
  kindOfCondition,
  recallCondition,
} from '../../../flow-ui/conditions/kinds.ts';
import { ResultEditor } from '../../../flow-ui/conditions/result-editor.tsx';
import { useReadables } from '../../../flow-ui/conditions/values/readables.ts';
import { Editable } from '../../../flow-ui/flows/editable.tsx';
import { type FieldAddress, inside } from '../../../flow-ui/problems/field-address.ts';
import { useSession } from '../../../session/context.ts';
import { LabelField } from '../parts/label-field.tsx';
import { NaturalLanguage } from './natural-language.tsx';
import { ToolCallers } from './tool-callers.tsx';
import { firstVariableCheck, VariableCondition } from './variable-condition.tsx';

const TYPES: KindOption<ConditionKind | 'none'>[] = [
  { value: 'none', label: 'None (Always)', cost: 'Free' },
  { value: 'question', label: 'Natural Language Condition', cost: 'One model call a message', usesModel: true },
  { value: 'result', label: 'Tool Result Condition', cost: 'Free' },
  { value: 'value', label: 'Variable Condition', cost: 'Free' },
];

interface TransitionProps {
  /** What holds the path's `when` and `label`: the connection, or its `back`. */
  path: FieldAddress;
  when: Condition | undefined;
  label: string | undefined;
  onChange: (when: Condition | undefined) => void;
  /** Shown for None (Always). */
  always: ReactNode;
}

/** The fields that a forward and a backward path share. */
export function Transition({ path, when, label, onChange, always }: TransitionProps): ReactNode {
  const session = useSession();
  const address = inside(path, 'when');
  const readables = useReadables(address);
  const start = (type: ConditionKind): Condition =>
    recallCondition(session, address, type) ??
    (type === 'value' ? firstVariableCheck(readables) : blankCondition(session, type));
  return (
    <>
      <Editable>
        <KindPicker
          label="Transition type"
          className="grid-flow-row grid-cols-2"
          value={when ? kindOfCondition(when) : 'none'}
          options={TYPES}
          onChange={(type) => onChange(type === 'none' ? undefined : start(type))}
        />
      </Editable>
      {!when ? (
        always
      ) : 'question' in when ? (
        <NaturalLanguage address={address} question={when.question} />
      ) : 'result' in when ? (
        <>
          <ResultEditor address={address} result={when.result} />
          <ToolCallers address={address} />
        </>
      ) : (
        <VariableCondition address={address} check={when} readables={readables} />
      )}
      <LabelField address={inside(path, 'label')} label={label} condition={when} />
    </>
  );
}
