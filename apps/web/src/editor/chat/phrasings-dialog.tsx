import type { JsonObject } from '@signalbox/conditions';
import { MAX_PHRASINGS, type PhrasingResult } from '@signalbox/contracts/chat';
import { converses, stepName } from '@signalbox/graph';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { modelsQuery } from '../../api/models.ts';
import type { Names } from '../../flow-ui/feed/names.ts';
import { useEditorNames } from '../../flow-ui/feed/on-canvas.ts';
import type { Trace } from '../../flow-ui/runs/trace.ts';
import { ValueView } from '../../flow-ui/values/value-view.tsx';
import { useSessionState } from '../../session/context.ts';
import { Badge } from '../../ui/badge.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Textarea } from '../../ui/input.tsx';
import { Select } from '../../ui/select.tsx';
import { Table } from '../../ui/table.tsx';
import { useRunInput } from '../preview/run-input.tsx';
import { leadInsTo } from './lead-ins.ts';

const NO_LEAD_IN = 'Nothing: start at this Prompt';

interface PhrasingsDialogProps {
  /** The chat on screen, whose current step is offered first. */
  chat?: Trace;
  onClose: () => void;
}

export function PhrasingsDialog({ chat, onClose }: PhrasingsDialogProps): ReactNode {
  const { flow, flowId, selection } = useSessionState((state) => state);
  const names = useEditorNames();
  const input = useRunInput(flow);
  const models = useQuery(modelsQuery).data;
  const prompts = flow.steps.filter(converses);
  const inMind =
    prompts.find(({ id }) => selection.includes(id)) ??
    prompts.find(({ id }) => chat?.latest.get(id)?.status === 'waiting');
  const [step, setStep] = useState((inMind ?? prompts[0])?.id);
  const [text, setText] = useState('');
  const phrasings = [...new Set(text.split('\n').map((line) => line.trim()))].filter(Boolean);
  const leadIns = step === undefined ? [] : leadInsTo(step, flow, chat);
  const [leadLabel, setLeadLabel] = useState<string>();
  const leadIn =
    leadLabel === NO_LEAD_IN ? undefined : (leadIns.find(({ label }) => label === leadLabel) ?? leadIns[0]);
  const attempt = useMutation({
    meta: { inline: true },
    mutationFn: async (given: { input?: JsonObject }) => {
      const request = { flow, step: step ?? '', phrasings, input: given.input, script: await leadIn?.script() };
      return api.post('/flows/:id/phrasings', { params: { id: flowId }, body: request });
    },
  });
  const submit = (): void => {
    const given = leadIn ? {} : input.read();
    if (given && step !== undefined) attempt.mutate(given);
  };
  const excess =
    phrasings.length > MAX_PHRASINGS && `Try at most ${MAX_PHRASINGS} at a time. These are ${phrasings.length}.`;
  const canTry = step !== undefined && phrasings.length > 0 && !excess;
  return (
    <FormDialog
      title="Try phrasings"
      description="See which connection each way of saying a thing takes. A real model reads them; no tool is called."
      size="lg"
      onClose={onClose}
      onSubmit={submit}
      action="Try them"
      busy={attempt.isPending}
      disabled={!canTry}
    >
      <Field label="Prompt" hint={prompts.length === 0 && 'This flow has no Prompt. Add one from the toolbar.'}>
        <Select
          value={step}
          onChange={(id) => {
            setStep(id);
            attempt.reset();
          }}
          options={prompts.map((it) => ({ value: it.id, label: stepName(it) }))}
        />
      </Field>
      {leadIns.length > 0 && (
        <Field
          label="What came before"
          hint="It is played up to this Prompt, which then has its variables and its way back."
        >
          <Select
            value={leadIn?.label ?? NO_LEAD_IN}
            onChange={setLeadLabel}
            options={[...new Set(leadIns.map(({ label }) => label)), NO_LEAD_IN].map((label) => ({
              value: label,
              label,
            }))}
          />
        </Field>
      )}
      {!leadIn && Object.keys(flow.inputs ?? {}).length > 0 && input.form}
      {models?.ready === false && (
        <Callout tone="undecided">
          No model is set up to read the phrasings.{' '}
          <Link to="/models" className="link">
            Set one up
          </Link>
          , or answer for the model yourself in a rehearsed chat.
        </Callout>
      )}
      <Field label="Phrasings" hint="One on each line." error={excess}>
        <Textarea
          autoFocus
          placeholder={'Where is my order?\nMy parcel never came'}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
      {attempt.error && <Callout tone="failed">{attempt.error.message}</Callout>}
      {attempt.data && <Results results={attempt.data.results} names={names} />}
    </FormDialog>
  );
}

function Results({ results, names }: { results: PhrasingResult[]; names: Names }): ReactNode {
  const wayOf = ({ connection, back }: PhrasingResult): string => `${connection}${back ? '.back' : ''}`;
  const takes = (result: PhrasingResult): ReactNode => {
    if (result.connection !== null) return <span className="font-medium">{names.of(wayOf(result))}</span>;
    return result.error ? <Badge tone="failed">Failed</Badge> : <Badge>Stays</Badge>;
  };
  const why = (result: PhrasingResult): ReactNode => {
    const decisive = result.decisions.filter(({ id }) => result.connection === null || id === wayOf(result));
    return result.error ?? decisive.map(({ id, reason }) => <p key={id}>{reason}</p>);
  };
  return (
    <Table
      label="Where each phrasing leads"
      rows={results}
      rowKey={({ text }) => text}
      columns={[
        { header: 'Phrasing', cell: ({ text }) => <ValueView value={text} /> },
        { header: 'Takes', cell: takes },
        { header: 'Why', cell: why, className: 'text-muted' },
        {
          header: 'Variables',
          cell: ({ extracted }) => Object.keys(extracted).length > 0 && <ValueView value={extracted} />,
        },
      ]}
    />
  );
}
