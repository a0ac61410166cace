import { nearestModelChoice, renameField, renameMarker, valueAt } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { useSession, useSessionState } from '../../../session/context.ts';
import { recall } from '../../../session/recall.ts';
import { Segmented } from '../../../ui/choices.tsx';
import { Switch } from '../../../ui/toggles.tsx';
import { AgentField } from '../../agents/agent-field.tsx';
import { ModelSettings } from '../../agents/model-settings.tsx';
import { AddByName } from '../../fields/add-by-name.tsx';
import { FieldsEditor } from '../../fields/fields-editor.tsx';
import { ModelFilesField } from '../../fields/files-field.tsx';
import { NamedRow } from '../../fields/named-row.tsx';
import { OutputField } from '../../fields/output-field.tsx';
import { changeStep, type FormProps } from '../../fields/step-edits.ts';
import { StepText } from '../../fields/step-text.tsx';

const ANSWERS = [
  {
    value: 'text',
    label: 'Free text',
    hint: 'Whatever the model writes. To branch on it for free, use markers or fields.',
  },
  { value: 'markers', label: 'Markers', hint: 'The model is asked for exactly one of these in its reply.' },
  { value: 'fields', label: 'Fields', hint: 'The model is asked for an object with these fields.' },
] as const;

function Markers({ step }: FormProps<'task'>): ReactNode {
  const session = useSession();
  const { markers = [] } = step;
  const faultOf = (marker: string): string | undefined => {
    if (marker === '') return 'A marker must not be empty.';
    return markers.includes(marker) ? `${marker} is already a marker.` : undefined;
  };
  return (
    <>
      {markers.map((marker, index) => (
        // By index, so that a row keeps the focus while its marker changes.
        <NamedRow
          key={index}
          noun="marker"
          name={marker}
          faultOf={faultOf}
          onRename={(to) => session.apply(`Rename ${marker}`, (flow) => renameMarker(flow, step.id, marker, to))}
          onRemove={() => changeStep(session, step, ['markers', index], undefined)}
        />
      ))}
      <AddByName
        noun="marker"
        example="##APPROVED##"
        faultOf={faultOf}
        onAdd={(marker) => changeStep(session, step, ['markers', markers.length], marker)}
      />
    </>
  );
}

function Answer({ step }: FormProps<'task'>): ReactNode {
  const session = useSession();
  const hasFields = step.fields && (Object.keys(step.fields).length > 0 || !step.markers?.length);
  const answer = hasFields ? 'fields' : step.markers ? 'markers' : 'text';
  // A look at another way to answer, or arrowing past one, must not cost what was declared.
  const declared = (field: 'markers' | 'fields'): unknown =>
    recall(session, step.id, (earlier) => valueAt(earlier, [field]));
  const choose = (chosen: typeof answer): void =>
    session.apply('Change how the task answers', () => [
      {
        type: 'change',
        id: step.id,
        place: ['markers'],
        value: chosen === 'markers' ? (declared(chosen) ?? []) : undefined,
      },
      {
        type: 'change',
        id: step.id,
        place: ['fields'],
        value: chosen === 'fields' ? (declared(chosen) ?? {}) : undefined,
      },
    ]);
  return (
    <div className="flex flex-col gap-1.5">
      <p className="font-medium text-xs">Answers with</p>
      <Segmented label="Answers with" options={ANSWERS} value={answer} onChange={choose} />
      <p className="text-faint text-xs">{ANSWERS.find(({ value }) => value === answer)?.hint}</p>
      {answer === 'markers' && <Markers step={step} />}
      {answer === 'fields' && (
        <FieldsEditor
          withoutFiles
          requirable
          noun="field"
          example="score"
          fields={step.fields}
          onChange={(place, value) => changeStep(session, step, ['fields', ...place], value)}
          onRename={(from, to) => session.apply(`Rename ${from}`, (flow) => renameField(flow, step.id, from, to))}
        />
      )}
    </div>
  );
}

function TaskModel({ step }: FormProps<'task'>): ReactNode {
  const session = useSession();
  const settings = useSessionState(({ flow }) => flow.settings);
  const agent = useSessionState(({ flow }) => flow.agents?.find(({ id }) => id === step.agent));
  return (
    <ModelSettings
      withModel
      title="Model settings for this task"
      own={step}
      inherited={nearestModelChoice(agent, settings)}
      onChange={(field, value) => changeStep(session, step, [field], value)}
    />
  );
}

export function TaskForm({ step }: FormProps<'task'>): ReactNode {
  const session = useSession();
  return (
    <>
      <AgentField step={step} startsOpen={step.agent !== undefined && step.instructions === undefined} />
      <StepText
        step={step}
        name="instructions"
        label="Instructions"
        hint="Type {{ to insert a value. With none, the agent works from its role and goal."
      />
      <ModelFilesField step={step} />
      <Answer step={step} />
      <OutputField step={step} />
      <Switch
        label="Show it the work of earlier steps"
        hint="Nearest first, within the budget in Graph settings."
        checked={step.context !== 'none'}
        onChange={(on) => changeStep(session, step, ['context'], on ? undefined : 'none')}
      />
      <TaskModel step={step} />
    </>
  );
}
