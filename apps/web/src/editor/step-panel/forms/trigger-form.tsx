import { TRIGGER_KINDS, type TriggerKind } from '@signalbox/graph';
import type { ComponentType, ReactNode } from 'react';
import { useSession } from '../../../session/context.ts';
import { Segmented } from '../../../ui/choices.tsx';
import { InputsSection } from '../../fields/inputs-section.tsx';
import { OutputsSection } from '../../fields/outputs-section.tsx';
import type { FormProps } from '../../fields/step-edits.ts';
import { ClockFields } from './clock-fields.tsx';
import { FailureFields } from './failure-fields.tsx';
import { ClientSetup, ToolFields } from './tool-fields.tsx';
import { TRIGGER_WORDS } from './trigger-words.ts';
import { WebhookFields } from './webhook/webhook-fields.tsx';

const KINDS = TRIGGER_KINDS.map((value) => ({ value, label: TRIGGER_WORDS[value].label }));

const SECTIONS: Record<TriggerKind, Record<string, ComponentType<FormProps<'trigger'>>>> = {
  manual: { InputsSection },
  schedule: { ClockFields },
  webhook: { WebhookFields, InputsSection },
  request: {},
  failure: { FailureFields },
  tool: { ToolFields, InputsSection, OutputsSection, ClientSetup },
};

export function TriggerForm({ step }: FormProps<'trigger'>): ReactNode {
  const session = useSession();
  const { kind = 'manual' } = step;
  const choose = (chosen: TriggerKind): void => {
    const clock = { cron: '0 9 * * 1-5', timezone: Intl.DateTimeFormat().resolvedOptions().timeZone };
    const added = Object.entries(chosen === 'schedule' ? clock : {}).filter(([field]) => !(field in step));
    session.apply('Change the trigger', () =>
      [...added, ['kind', chosen] as const].map(([field, value]) => ({
        type: 'change',
        id: step.id,
        place: [field],
        value,
      })),
    );
  };
  return (
    <>
      <div className="flex flex-col gap-1.5">
        <Segmented label="Kind of trigger" options={KINDS} value={kind} onChange={choose} />
        <p className="text-faint text-xs">{TRIGGER_WORDS[kind].hint}</p>
      </div>
      {Object.entries(SECTIONS[kind]).map(([name, Fields]) => (
        <Fields key={name} step={step} />
      ))}
    </>
  );
}
