import type { ReactNode } from 'react';
import { Section } from '../../../../ui/section.tsx';
import { EntriesEditor } from '../../../fields/entries-editor.tsx';
import { OutputField } from '../../../fields/output-field.tsx';
import { ResultFields } from '../../../fields/result-fields.tsx';
import type { FormProps } from '../../../fields/step-edits.ts';

export function PlaceholderForm({ step }: FormProps<'placeholder'>): ReactNode {
  return (
    <>
      <Section title="Source" description={step.reason}>
        <pre className="overflow-auto font-mono text-xs">{step.source}</pre>
      </Section>
      <Section title="Inputs" description="What it reads.">
        <EntriesEditor step={step} place={['inputs']} noun="input" example="lines" />
      </Section>
      <ResultFields step={step} />
      <OutputField step={step} />
    </>
  );
}
