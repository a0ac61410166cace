import type { VariantChoice } from '@signalbox/contracts/evaluations';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { versionsQuery } from '../../api/flows.ts';
import { ModelField } from '../../editor/agents/model-field.tsx';
import { useFlowSummary } from '../../flow-ui/flows/flow-summary.ts';
import { Segmented } from '../../ui/choices.tsx';
import { Field } from '../../ui/field.tsx';
import { Select } from '../../ui/select.tsx';

const MODES = [
  { value: 'versions', label: 'Compare versions' },
  { value: 'models', label: 'Compare models' },
  { value: 'alone', label: 'Score one' },
] as const;

const OWN_MODELS = 'The flow’s own';

/** All that the fields hold, so that a switch of mode and back loses nothing. A null version is the draft. */
export interface Compared {
  mode: (typeof MODES)[number]['value'];
  version: number | null;
  baseline: number | null;
  model?: string;
  baselineModel?: string;
}

/** The baseline first. */
export function variantsOf({ mode, version, baseline, model, baselineModel }: Compared): VariantChoice[] {
  if (mode === 'alone') return [{ version }];
  if (mode === 'versions') return [{ version: baseline }, { version }];
  return [baselineModel, model].map((name) => ({ version, model: name?.trim() || undefined }));
}

export function VariantFields({
  value,
  onChange,
}: {
  value: Compared;
  onChange: (value: Compared) => void;
}): ReactNode {
  const { id, publishedVersion } = useFlowSummary();
  const saved = useQuery(versionsQuery(id)).data ?? [];
  const [before, after] = variantsOf(value);
  const options = [
    { value: 'draft', label: 'The draft' },
    ...saved.map(({ number }) => ({
      value: String(number),
      label: `Version ${number}${number === publishedVersion ? ' (live)' : ''}`,
    })),
  ];
  const versionField = (label: string, key: 'version' | 'baseline'): ReactNode => (
    <Field label={label}>
      <Select
        value={String(value[key] ?? 'draft')}
        options={options}
        onChange={(chosen) => onChange({ ...value, [key]: chosen === 'draft' ? null : Number(chosen) })}
      />
    </Field>
  );
  const modelField = (label: string, key: 'model' | 'baselineModel'): ReactNode => (
    <ModelField
      label={label}
      inherited={OWN_MODELS}
      value={value[key]}
      onChange={(name) => onChange({ ...value, [key]: name })}
    />
  );
  return (
    <>
      <Segmented label="Kind" value={value.mode} options={MODES} onChange={(mode) => onChange({ ...value, mode })} />
      <div className="grid auto-cols-fr gap-3 sm:grid-flow-col">
        {value.mode === 'versions' && versionField('Before', 'baseline')}
        {versionField(value.mode === 'versions' ? 'After' : 'Version', 'version')}
        {value.mode === 'models' && modelField('Model before', 'baselineModel')}
        {value.mode === 'models' && modelField('Model after', 'model')}
      </div>
      {after && after.version === before?.version && after.model === before.model && (
        <p className="text-faint text-xs">Both sides are the same, so this shows how much answers vary by chance.</p>
      )}
    </>
  );
}
