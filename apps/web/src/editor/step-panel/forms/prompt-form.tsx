import { placeholdersOf } from '@signalbox/conditions';
import { renameField } from '@signalbox/graph';
import { type ReactNode, useState } from 'react';
import { useSession, useSessionState } from '../../../session/context.ts';
import { useFocusRequest } from '../../../session/focus.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Tab, TabList, TabPanel, Tabs } from '../../../ui/tabs.tsx';
import { AgentField } from '../../agents/agent-field.tsx';
import { ToolPicker } from '../../agents/pickers.tsx';
import { FieldsEditor } from '../../fields/fields-editor.tsx';
import { ModelFilesField } from '../../fields/files-field.tsx';
import { changeStep, type FormProps, renameStepKey } from '../../fields/step-edits.ts';
import { StepText } from '../../fields/step-text.tsx';

/** Braces round anything but a plain name are sent as they stand. */
function variableFault(name: string): string | undefined {
  const [placeholder] = placeholdersOf(`{{${name}}}`);
  return placeholder?.path?.root === 'stm' && placeholder.path.keys.join('.') === name
    ? undefined
    : `{{${name}}} would not read it. Use one word, such as party_size.`;
}

export function PromptForm({ step }: FormProps<'prompt'>): ReactNode {
  const session = useSession();
  const [tab, setTab] = useState('prompt');
  useFocusRequest(step.id, [], ({ place }) => setTab(place?.[0] === 'extract' ? 'extract' : 'prompt'));
  const takesFiles = useSessionState((state) => state.flow.settings?.attachments);
  const variables = Object.keys(step.extract ?? {}).length;
  return (
    <Tabs value={tab} onValueChange={setTab} className="-mt-2">
      {/* Not buttons, which a read-only form would disable. */}
      <TabList className="mb-4 *:cursor-pointer">
        <Tab value="prompt" asChild>
          <span>Prompt</span>
        </Tab>
        <Tab value="extract" asChild>
          <span>Extract {variables > 0 && <Badge>{variables}</Badge>}</span>
        </Tab>
      </TabList>
      <TabPanel value="prompt" className="flex flex-col gap-4">
        <AgentField step={step} />
        <StepText
          step={step}
          name="greeting"
          label="Greeting"
          hint="Said as written on entering this step. With none, the agent speaks by its instructions."
        />
        <StepText
          step={step}
          name="instructions"
          label="Instructions"
          hint="What the agent should get done here. Type {{ to insert a value."
        />
        <ModelFilesField step={step} />
        <ToolPicker
          label="Tools at this step"
          chosen={step.tools}
          onChange={(tools) => changeStep(session, step, ['tools'], tools)}
        />
      </TabPanel>
      <TabPanel value="extract" className="flex flex-col gap-3">
        <p className="text-muted">
          Variables are read from the conversation after each message, each into its own key. Connections can then check
          them for free.
        </p>
        <FieldsEditor
          withoutFiles={!takesFiles}
          requirable={false}
          noun="variable"
          example="order_id"
          fields={step.extract}
          nameFault={variableFault}
          onChange={(place, value) => changeStep(session, step, ['extract', ...place], value)}
          onRename={(from, to) =>
            Object.hasOwn(step.extract ?? {}, from)
              ? renameStepKey(session, step, from, to)
              : session.apply(`Rename ${from}`, (flow) => renameField(flow, step.id, from, to))
          }
        />
      </TabPanel>
    </Tabs>
  );
}
