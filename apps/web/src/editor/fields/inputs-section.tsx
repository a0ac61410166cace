import { renameField } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { useSession, useSessionState } from '../../session/context.ts';
import type { FlowSession } from '../../session/session.ts';
import { Section } from '../../ui/section.tsx';
import { changeFlow } from './change-flow.ts';
import { FieldsEditor } from './fields-editor.tsx';

function renameInput(session: FlowSession, from: string, to: string): void {
  session.apply(`Rename ${from}`, (flow) => renameField(flow, undefined, from, to));
}

export function InputsSection(): ReactNode {
  const session = useSession();
  const inputs = useSessionState((state) => state.flow.inputs);
  return (
    <Section
      title="Inputs"
      description="What a run starts with. Input that breaks this is refused. A dot makes a nested field."
      className="border-t pt-4"
    >
      <FieldsEditor
        requirable
        noun="input"
        example="order.id"
        fields={inputs}
        onChange={(place, value) => changeFlow(session, ['inputs', ...place], value)}
        onRename={(from, to) => renameInput(session, from, to)}
      />
    </Section>
  );
}
