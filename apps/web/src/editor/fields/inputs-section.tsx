import { renameField } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { useEditor } from '../../session/store.ts';
import { Section } from '../../ui/section.tsx';
import { changeFlow } from './change-flow.ts';
import { FieldsEditor } from './fields-editor.tsx';

function renameInput(from: string, to: string): void {
  useEditor.getState().apply(`Rename ${from}`, (flow) => renameField(flow, undefined, from, to));
}

export function InputsSection(): ReactNode {
  const inputs = useEditor((state) => state.flow.inputs);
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
        onChange={(place, value) => changeFlow(['inputs', ...place], value)}
        onRename={renameInput}
      />
    </Section>
  );
}
