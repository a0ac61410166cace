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
import { inside, type Site } from '../../../flow-ui/problems/site.ts';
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
  path: Site;
  when: Condition | undefined;
  label: string | undefined;
  onChange: (when: Condition | undefined) => void;
  /** Shown for None (Always). */
  always: ReactNode;
}

/** The fields that a forward and a backward path share. */
export function Transition({ path, when, label, onChange, always }: TransitionProps): ReactNode {
  const site = inside(path, 'when');
  const readables = useReadables(site);
  const start = (type: ConditionKind): Condition =>
    recallCondition(site, type) ?? (type === 'value' ? firstVariableCheck(readables) : blankCondition(type));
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
        <NaturalLanguage site={site} question={when.question} />
      ) : 'result' in when ? (
        <>
          <ResultEditor site={site} result={when.result} />
          <ToolCallers site={site} />
        </>
      ) : (
        <VariableCondition site={site} check={when} readables={readables} />
      )}
      <LabelField site={inside(path, 'label')} label={label} condition={when} />
    </>
  );
}
