import { DEFAULT_SETTINGS, RUN_LIMITS, WHOLE_FLOW } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { Editable } from '../../flow-ui/flows/editable.tsx';
import { ProblemsAt } from '../../flow-ui/problems/problem-list.tsx';
import { useSession, useSessionState } from '../../session/context.ts';
import { closePanel } from '../../session/panes.ts';
import { Field } from '../../ui/field.tsx';
import { Input, Textarea } from '../../ui/input.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Section } from '../../ui/section.tsx';
import { Switch } from '../../ui/toggles.tsx';
import { ModelField } from '../agents/model-field.tsx';
import { ModelSettings } from '../agents/model-settings.tsx';
import { changeFlow } from '../fields/change-flow.ts';
import { InputsSection } from '../fields/inputs-section.tsx';
import { OnFailureField } from '../fields/on-failure-field.tsx';
import { OutputsSection } from '../fields/outputs-section.tsx';

interface LimitProps {
  name: keyof typeof DEFAULT_SETTINGS;
  label: string;
  hint: string;
  least?: number;
}

function Limit({ name, label, hint, least = 0 }: LimitProps): ReactNode {
  const session = useSession();
  const value = useSessionState((state) => state.flow.settings?.[name]);
  const most = RUN_LIMITS.loopCap;
  const isPastMost = name === 'maxLoopSteps' && (value ?? 0) > most;
  const type = (text: string): void => {
    if (!/^\d{0,9}$/.test(text) || (text && Number(text) < least)) return;
    changeFlow(session, ['settings', name], text ? Number(text) : undefined);
  };
  return (
    <Field label={label} hint={isPastMost ? `Runs use ${most.toLocaleString('en')}, the highest there is.` : hint}>
      <Input
        inputMode="numeric"
        className="w-28"
        placeholder={String(DEFAULT_SETTINGS[name])}
        value={value ?? ''}
        onChange={({ target }) => type(target.value)}
      />
    </Field>
  );
}

function ProviderProblems(): ReactNode {
  return ['model', 'judgeModel', 'fallbackModel'].map((field) => (
    <ProblemsAt key={field} address={{ id: WHOLE_FLOW, place: ['settings', field] }} />
  ));
}

export function FlowSettings(): ReactNode {
  const session = useSession();
  const description = useSessionState((state) => state.flow.description);
  const settings = useSessionState((state) => state.flow.settings);
  return (
    <Panel label="Graph settings" title="Graph settings" onClose={() => closePanel(session)}>
      <Editable>
        <Field label="About this flow">
          <Textarea
            value={description ?? ''}
            placeholder="What it is for"
            onChange={({ target }) => changeFlow(session, ['description'], target.value || undefined)}
          />
        </Field>
        <ModelField
          label="Model"
          hint="For each agent that names none of its own."
          value={settings?.model}
          onChange={(model) => changeFlow(session, ['settings', 'model'], model)}
        />
        <ModelSettings
          own={settings ?? {}}
          onChange={(field, value) => changeFlow(session, ['settings', field], value)}
        />
        <ProviderProblems />
        <InputsSection />
        <OutputsSection />
        <Section title="Conditions & repeats" className="border-t pt-4">
          <ModelField
            label="Model for questions"
            hint="It answers every yes/no question in this flow. A small, quick one is enough."
            inherited={settings?.model}
            value={settings?.judgeModel}
            onChange={(model) => changeFlow(session, ['settings', 'judgeModel'], model)}
          />
          <Limit
            name="maxLoopSteps"
            label="Loop cap"
            hint="A branch stops once it has run this many steps on loops, and the run ends as capped."
          />
        </Section>
        <Section title="Failures" className="border-t pt-4">
          <OnFailureField
            label="When a step fails"
            value={settings?.onFailure}
            onChange={(value) => changeFlow(session, ['settings', 'onFailure'], value)}
          />
        </Section>
        <Section title="Chats" className="border-t pt-4">
          <Switch
            label="Attachments"
            hint="The user may attach a file to a message. Agents see it, and a Prompt’s variable of the type File keeps it."
            checked={settings?.attachments ?? false}
            onChange={(on) => changeFlow(session, ['settings', 'attachments'], on || undefined)}
          />
        </Section>
        <Section title="Limits for agents" className="border-t pt-4">
          <Limit
            name="contextBudget"
            label="Context budget"
            hint="Characters of earlier work, or of the conversation, that one model call is shown."
          />
          <Limit name="maxToolCalls" label="Tool calls" hint="How many an agent may make before it must answer." />
        </Section>
        <Section title="Limits for runs" className="border-t pt-4">
          <Limit name="maxRunsAtOnce" least={1} label="Runs at once" hint="Any more wait in the queue." />
          <Limit name="maxQueuedRuns" least={1} label="Queued runs" hint="Past this, a caller is told to try later." />
        </Section>
      </Editable>
    </Panel>
  );
}
