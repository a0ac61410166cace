import { DEFAULT_QUERY, SEARCH_LIMITS } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { useSession } from '../../../session/context.ts';
import { Field } from '../../../ui/field.tsx';
import { Select } from '../../../ui/select.tsx';
import { KnowledgePicker } from '../../agents/pickers.tsx';
import { OutputField } from '../../fields/output-field.tsx';
import { changeStep, type FormProps } from '../../fields/step-edits.ts';
import { StepText } from '../../fields/step-text.tsx';

const COUNTS = Array.from({ length: SEARCH_LIMITS.passages }, (_, index) => String(index + 1));

export function SearchForm({ step }: FormProps<'search'>): ReactNode {
  const session = useSession();
  return (
    <>
      <KnowledgePicker
        label="Knowledge"
        chosen={step.knowledge}
        onChange={(bases) => changeStep(session, step, ['knowledge'], bases)}
      />
      <StepText
        step={step}
        name="query"
        label="Query"
        placeholder={DEFAULT_QUERY}
        hint={`Type {{ to insert a value. With none it is ${DEFAULT_QUERY}, which after a Prompt is the user’s message.`}
      />
      <Field label="Passages" hint="The agents of later steps are shown them, and asked to cite them.">
        <Select
          options={COUNTS.map((count) => ({ value: count, label: `At most ${count}` }))}
          value={String(step.limit ?? SEARCH_LIMITS.usual)}
          onChange={(count: string) => changeStep(session, step, ['limit'], Number(count))}
        />
      </Field>
      <OutputField step={step} />
    </>
  );
}
