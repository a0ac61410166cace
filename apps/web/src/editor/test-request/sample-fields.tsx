import { type Json, parsePath, textOf } from '@signalbox/conditions';
import { valueAt, withValueAt } from '@signalbox/graph';
import { type ReactNode, useMemo } from 'react';
import { isOfAction, REQUEST_FIELDS } from '../../flow-ui/conditions/rules/field-names.ts';
import { suggestionsOf } from '../../flow-ui/conditions/rules/rule-inputs.tsx';
import { knownFields } from '../../flow-ui/conditions/rules/suggestions/known-fields.ts';
import { useRequestSightings } from '../../flow-ui/conditions/rules/suggestions/use-known-fields.ts';
import { type Sample, withArguments } from '../../flow-ui/runs/sample.ts';
import { Combobox } from '../../ui/combobox.tsx';
import { Field } from '../../ui/field.tsx';
import { Textarea } from '../../ui/input.tsx';
import { Switch } from '../../ui/toggles.tsx';

export interface SampleProps {
  sample: Sample;
  onChange: (sample: Sample) => void;
}

/** An Action's request has no agent, and an agent's has no `action`. */
function askedBy(sample: Sample, isAction: boolean): Sample {
  const { action: _, ...rest } = sample.request;
  const request = { ...rest, agent: { slug: '', name: '' }, ...(isAction && { action: { flow: '', step: '' } }) };
  return { ...sample, request };
}

export function SampleFields({ sample, onChange }: SampleProps): ReactNode {
  const sightings = useRequestSightings(true, []);
  const known = useMemo(() => knownFields(sightings), [sightings]);
  const isAction = sample.request.action !== undefined;
  return (
    <>
      <div className="grid grid-cols-2 gap-2">
        {[...REQUEST_FIELDS]
          .filter(([field]) => (isAction ? !field.startsWith('input.agent.') : !isOfAction(field)))
          .map(([field, name]) => {
            const keys = parsePath(field)?.keys ?? [];
            return (
              <Field key={field} label={name} className="gap-1">
                <Combobox
                  className="h-7 px-2 text-xs"
                  spellCheck={false}
                  value={textOf(valueAt(sample.request, keys) as Json)}
                  options={suggestionsOf(known.get(field))}
                  onChange={(text) => onChange({ ...sample, request: withValueAt(sample.request, keys, text) })}
                />
              </Field>
            );
          })}
      </div>
      <Switch label="From an Action step" checked={isAction} onChange={(on) => onChange(askedBy(sample, on))} />
      <Field
        label="Arguments"
        className="gap-1"
        aside={<span className="text-faint">JSON</span>}
        error={sample.fault && `${sample.fault}. The last arguments that could be read are used.`}
      >
        <Textarea
          autoFocus
          className="max-h-56 px-2 font-mono text-xs"
          spellCheck={false}
          value={sample.argumentsText}
          onChange={({ target }) => onChange(withArguments(sample, target.value))}
        />
      </Field>
    </>
  );
}
