import { type Replacement, replacePlaceholder, stepName, unwrittenCode } from '@signalbox/graph';
import { useQuery } from '@tanstack/react-query';
import { Code, Sparkles, Wrench } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { catalogueQuery, toolOptions } from '../../../../api/tools.ts';
import { SOURCE_NAMES } from '../../../../flow-ui/steps/step-look.tsx';
import { useSession } from '../../../../session/context.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { Field } from '../../../../ui/field.tsx';
import { Section } from '../../../../ui/section.tsx';
import { Select } from '../../../../ui/select.tsx';
import { EntriesEditor } from '../../../fields/entries-editor.tsx';
import { OutputField } from '../../../fields/output-field.tsx';
import { ResultFields } from '../../../fields/result-fields.tsx';
import type { FormProps } from '../../../fields/step-edits.ts';
import { DraftDialog } from './draft-dialog.tsx';
import { Listing } from './listing.tsx';

export function PlaceholderForm({ step }: FormProps<'placeholder'>): ReactNode {
  const session = useSession();
  const [dialog, setDialog] = useState<'draft' | 'tool'>();
  const buttons = useRef<HTMLDivElement>(null);
  const close = (): void => setDialog(undefined);
  const replace = (replacement: Replacement): void => {
    // The button that has the focus goes with this form, so the focus moves to the step's name, which stays.
    const name = buttons.current?.closest('[data-scroller]')?.querySelector('input');
    flushSync(() =>
      session.apply(`Replace ${stepName(step)}`, (flow) => replacePlaceholder(flow, step.id, replacement)),
    );
    name?.focus();
  };
  const { language, source = '' } = step;
  const title = language ? SOURCE_NAMES[language] : 'Source';
  const hasSource = source.trim() !== '';
  return (
    <>
      <Section title="Replace it" description="Its connections, what it reads and what it writes are kept.">
        <div ref={buttons} className="flex flex-wrap gap-1.5">
          {hasSource && (
            <Button size="sm" icon={Sparkles} onClick={() => setDialog('draft')}>
              Draft JavaScript
            </Button>
          )}
          <Button size="sm" icon={Code} onClick={() => replace({ code: unwrittenCode(source) })}>
            Write code
          </Button>
          <Button size="sm" icon={Wrench} onClick={() => setDialog('tool')}>
            Use a tool
          </Button>
        </div>
      </Section>
      {hasSource && (
        <Section title={title}>
          <Listing label={title} text={source} className="max-h-60" />
        </Section>
      )}
      <Section title="Inputs" description="What it reads.">
        <EntriesEditor step={step} place={['inputs']} noun="input" example="lines" />
      </Section>
      <ResultFields step={step} />
      <OutputField step={step} />
      {dialog === 'draft' && (
        <DraftDialog step={step} sourceName={title} onTake={(code) => replace({ code })} onClose={close} />
      )}
      {dialog === 'tool' && <ToolDialog onChoose={(tool) => replace({ tool })} onClose={close} />}
    </>
  );
}

/** The tool is chosen first, as choosing one in an Action's panel drops the arguments that it doesn't take. */
function ToolDialog({ onChoose, onClose }: { onChoose(tool: string): void; onClose(): void }): ReactNode {
  const catalogue = useQuery(catalogueQuery);
  const [tool, setTool] = useState<string>();
  const tools = catalogue.data?.tools.filter(({ flow }) => !flow) ?? [];
  return (
    <Dialog
      title="Replace it with an Action"
      description="Its inputs become the tool’s arguments. You then fit them to what the tool takes."
      onClose={onClose}
      onSubmit={() => tool && onChoose(tool)}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={!tool}>
            Replace
          </Button>
        </>
      }
    >
      <Field label="Tool" hint={tools.find(({ name }) => name === tool)?.description} error={catalogue.error?.message}>
        <Select options={toolOptions(tools)} value={tool} placeholder="Choose a tool…" onChange={setTool} />
      </Field>
    </Dialog>
  );
}
