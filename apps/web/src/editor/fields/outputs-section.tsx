import type { Json } from '@signalbox/conditions';
import { renameOutput, WHOLE_FLOW } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { TemplateField } from '../../flow-ui/conditions/template-field.tsx';
import { ProblemsAt } from '../../flow-ui/problems/problem-list.tsx';
import { useSession, useSessionState } from '../../session/context.ts';
import { Section } from '../../ui/section.tsx';
import { useTypedText } from '../../ui/use-typed-text.ts';
import { AddByName } from './add-by-name.tsx';
import { changeFlow } from './change-flow.ts';
import { NamedRow } from './named-row.tsx';
import { ANY_VALUE } from './spellings.ts';

function OutputValue({ name, value }: { name: string; value: Json }): ReactNode {
  const session = useSession();
  const place = ['outputs', name];
  const typed = useTypedText(value, (next) => changeFlow(session, place, next), {
    ...ANY_VALUE,
    read: (text) => (text === '' ? '' : ANY_VALUE.read(text)),
  });
  return (
    <>
      <TemplateField
        multiline
        stepId={WHOLE_FLOW}
        place={place}
        aria-label="Value"
        placeholder="Type {{ to insert a value"
        className="[&>textarea]:min-h-8 [&>textarea]:resize-none [&>textarea]:py-1.25"
        {...typed}
      />
      <ProblemsAt address={{ id: WHOLE_FLOW, place }} />
    </>
  );
}

export function OutputsSection(): ReactNode {
  const session = useSession();
  const outputs = useSessionState((state) => state.flow.outputs) ?? {};
  const faultOf = (name: string): string | undefined => {
    if (name === '') return 'Enter a name.';
    return Object.hasOwn(outputs, name) ? `“${name}” is already there.` : undefined;
  };
  return (
    <Section
      title="Outputs"
      description="What a caller gets back. One with no value is left out. With none here, it gets the last step’s result."
      className="border-t pt-4"
    >
      <div className="flex flex-col gap-2">
        {Object.entries(outputs).map(([name, value], index) => (
          <NamedRow
            // By index, so that a row keeps the focus while its name changes.
            key={index}
            noun="output"
            name={name}
            faultOf={faultOf}
            onRename={(to) => session.apply(`Rename ${name}`, (flow) => renameOutput(flow, name, to))}
            onRemove={() => changeFlow(session, ['outputs', name], undefined)}
          >
            <OutputValue name={name} value={value} />
          </NamedRow>
        ))}
        <AddByName
          noun="output"
          example="total"
          faultOf={faultOf}
          onAdd={(name) => changeFlow(session, ['outputs', name], '')}
        />
      </div>
    </Section>
  );
}
