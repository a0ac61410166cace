import type { Agent } from '@signalbox/graph';
import type { ChangeEventHandler, ReactNode } from 'react';
import { useSession, useSessionState } from '../../session/context.ts';
import { Field } from '../../ui/field.tsx';
import { Input, Textarea } from '../../ui/input.tsx';
import { changeAgent } from './agent-edits.ts';
import { ModelField } from './model-field.tsx';
import { ModelSettings } from './model-settings.tsx';
import { KnowledgePicker, ToolPicker } from './pickers.tsx';

interface Bound {
  value: string;
  onChange: ChangeEventHandler<HTMLInputElement | HTMLTextAreaElement>;
}

/** A new agent's made-up name is selected, to be typed over. */
export function AgentForm({ agent, isNew }: { agent: Agent; isNew?: boolean }): ReactNode {
  const session = useSession();
  const settings = useSessionState((state) => state.flow.settings);
  const bind = (field: 'name' | 'role' | 'goal' | 'instructions'): Bound => ({
    value: agent[field] ?? '',
    onChange: ({ target }) => changeAgent(session, agent, field, target.value || undefined),
  });
  return (
    <div className="flex flex-col gap-3">
      <div className="grid grid-cols-2 gap-2">
        <Field label="Agent name">
          <Input
            placeholder={agent.id}
            autoFocus={isNew}
            onFocus={({ target }) => isNew && target.select()}
            {...bind('name')}
          />
        </Field>
        <Field label="Role">
          <Input placeholder="Who it is" {...bind('role')} />
        </Field>
      </div>
      <Field label="Goal">
        <Textarea className="min-h-8" placeholder="What it works towards" {...bind('goal')} />
      </Field>
      <Field label="Agent instructions">
        <Textarea placeholder="How it works, at every step that it has" {...bind('instructions')} />
      </Field>
      <ModelField
        label="Model"
        inherited={settings?.model}
        value={agent.model}
        onChange={(model) => changeAgent(session, agent, 'model', model)}
      />
      <ModelSettings
        own={agent}
        inherited={settings}
        onChange={(field, value) => changeAgent(session, agent, field, value)}
      />
      <ToolPicker
        label="Tools"
        chosen={agent.tools}
        onChange={(tools) => changeAgent(session, agent, 'tools', tools)}
      />
      <KnowledgePicker
        label="Knowledge"
        chosen={agent.knowledge}
        onChange={(bases) => changeAgent(session, agent, 'knowledge', bases)}
      />
    </div>
  );
}
