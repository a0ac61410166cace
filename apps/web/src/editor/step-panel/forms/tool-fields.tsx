import { FLOW_TOOLS_PATH } from '@signalbox/contracts/triggers';
import { type Flow, namesIn, renameTrigger, toolNameFaultOf } from '@signalbox/graph';
import { type ReactNode, useState } from 'react';
import { useSession, useSessionState } from '../../../session/context.ts';
import { Callout } from '../../../ui/callout.tsx';
import { Segmented } from '../../../ui/choices.tsx';
import { CopyField } from '../../../ui/copy-field.tsx';
import { Field } from '../../../ui/field.tsx';
import { Textarea } from '../../../ui/input.tsx';
import { Section } from '../../../ui/section.tsx';
import { SettledInput } from '../../../ui/settled-input.tsx';
import { changeStep, type FormProps } from '../../fields/step-edits.ts';
import { useLiveTrigger } from './live-trigger.ts';

const AUTHORIZATION = 'Bearer YOUR_API_KEY';

const SETUPS = {
  json: {
    label: 'JSON',
    text: (url: string) =>
      JSON.stringify(
        { mcpServers: { signalbox: { type: 'http', url, headers: { Authorization: AUTHORIZATION } } } },
        null,
        2,
      ),
  },
  claude: {
    label: 'Claude Code',
    text: (url: string) =>
      `claude mcp add --transport http signalbox ${url} --header "Authorization: ${AUTHORIZATION}"`,
  },
  url: { label: 'URL', text: (url: string) => url },
};
type Setup = keyof typeof SETUPS;
const SETUP_OPTIONS = Object.entries(SETUPS).map(([value, { label }]) => ({ value: value as Setup, label }));

function faultOf(flow: Flow, name: string): string | undefined {
  return (
    toolNameFaultOf(name) ?? (namesIn(flow).includes(name) ? `This flow already uses the name ${name}.` : undefined)
  );
}

export function ToolFields({ step }: FormProps<'trigger'>): ReactNode {
  const session = useSession();
  const ofFlow = useSessionState(({ flow }) => flow.description);
  const rename = (id: string): void => {
    session.apply('Rename the tool', (flow) => renameTrigger(flow, step.id, id), { select: [id] });
    // It would otherwise go on following the step's name.
    session.settleIds({ steps: [{ ...step, id }] });
  };
  return (
    <>
      <Field
        label="Tool name"
        hint="Clients call it by this, which is also the step’s id. No two published flows share one."
      >
        <SettledInput
          className="font-mono text-xs"
          value={step.id}
          faultOf={(name) => faultOf(session.state.flow, name)}
          onSettle={rename}
        />
      </Field>
      <Field
        label="Description"
        hint="A model reads this to decide when to call it. Left empty, it is the flow’s description."
      >
        <Textarea
          value={step.description ?? ''}
          placeholder={ofFlow || 'Looks up an order by its number, and says where it is.'}
          onChange={({ target }) => changeStep(session, step, ['description'], target.value || undefined)}
        />
      </Field>
    </>
  );
}

export function ClientSetup({ step }: FormProps<'trigger'>): ReactNode {
  const live = useLiveTrigger(step.id);
  const [setup, setSetup] = useState<Setup>('json');
  return (
    <Section
      title="Connect a client"
      description="One address serves every published tool. It takes an API key as a bearer token, which an admin makes."
      className="border-t pt-4"
    >
      {live?.kind !== 'tool' && <Callout>Clients see this tool once it is published.</Callout>}
      <Segmented label="Form of the setup" options={SETUP_OPTIONS} value={setup} onChange={setSetup} />
      <CopyField label="Client setup" value={SETUPS[setup].text(`${location.origin}${FLOW_TOOLS_PATH}`)} />
    </Section>
  );
}
