import { counted } from '@signalbox/conditions';
import type { DataSetSummary, StartEvaluation } from '@signalbox/contracts/evaluations';
import type { Check } from '@signalbox/engine/evaluations';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { dataSetsQuery, evaluationQuery } from '../../api/evaluations.ts';
import { queryClient } from '../../api/query-client.ts';
import { ModelField } from '../../editor/agents/model-field.tsx';
import { useFlowSummary } from '../../flow-ui/flows/flow-summary.ts';
import { useSession } from '../../session/context.ts';
import { whenSaved } from '../../session/sync/sync-store.ts';
import { Field } from '../../ui/field.tsx';
import { Fold } from '../../ui/fold.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Select } from '../../ui/select.tsx';
import { Loading } from '../../ui/states.tsx';
import { CheckFields } from './check-fields.tsx';
import { EstimateNote } from './estimate-note.tsx';
import { StepField } from './step-field.tsx';
import { type ToolChoice, ToolFields } from './tool-fields.tsx';
import { type Compared, VariantFields, variantsOf } from './variant-fields.tsx';

const TYPING_MS = 200;

interface StartDialogProps {
  dataSet: DataSetSummary;
  /** The one to evaluate, if not the draft. */
  version?: number;
  onClose: () => void;
}

export function StartDialog({ dataSet: first, version, onClose }: StartDialogProps): ReactNode {
  const session = useSession();
  const navigate = useNavigate();
  const { id: flowId, publishedVersion } = useFlowSummary();
  const params = { id: flowId };
  const dataSets = useQuery(dataSetsQuery(flowId)).data ?? [first];
  // With no `checks`, the server suggests those that suit the data set and the step.
  const [subject, setSubject] = useState<{ dataSet: DataSetSummary; step?: string; checks?: Check[] }>({
    dataSet: first,
    step: first.step,
  });
  const [compared, setCompared] = useState<Compared>({
    mode: publishedVersion === null || publishedVersion === version ? 'alone' : 'versions',
    version: version ?? null,
    baseline: publishedVersion,
  });
  const [tools, setTools] = useState<ToolChoice>({});
  const [judgeModel, setJudgeModel] = useState<string>();

  const { dataSet, step, checks } = subject;
  const body: StartEvaluation = {
    ...{ dataSetId: dataSet.id, step, checks, variants: variantsOf(compared) },
    ...{ ...tools, judgeModel: judgeModel?.trim() || undefined },
  };
  const estimate = useQuery({
    queryKey: ['estimate', flowId, body],
    async queryFn({ signal }) {
      await Promise.all([whenSaved(session), new Promise((resolve) => setTimeout(resolve, TYPING_MS))]);
      return api.post('/flows/:id/evaluations/estimate', { params, body, signal });
    },
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const shownChecks = checks ?? estimate.data?.checks;
  const starting = useMutation({
    meta: { inline: true },
    async mutationFn() {
      await whenSaved(session);
      return api.post('/flows/:id/evaluations', { params, body: { ...body, checks: shownChecks } });
    },
    onSuccess(started) {
      queryClient.setQueryData(evaluationQuery(flowId, started.id).queryKey, started);
      return navigate({ to: '/flows/$flowId/evaluations/$evaluationId', params: { flowId, evaluationId: started.id } });
    },
  });
  const choose = (id: string): void => {
    const chosen = dataSets.find((each) => each.id === id) ?? dataSet;
    setSubject({ dataSet: chosen, step: chosen.step });
  };

  return (
    <FormDialog
      title="New evaluation"
      size="md"
      action="Start"
      busy={starting.isPending}
      disabled={estimate.isPlaceholderData || !estimate.data?.estimate}
      error={(estimate.error ?? starting.error)?.message}
      onSubmit={() => starting.mutate()}
      onClose={onClose}
    >
      <VariantFields value={compared} onChange={setCompared} />
      <div className="grid gap-3 sm:grid-cols-2">
        <Field label="Data set">
          <Select
            value={dataSet.id}
            options={dataSets.map(({ id, name, rows }) => ({ value: id, label: `${name} (${counted(rows, 'row')})` }))}
            onChange={choose}
          />
        </Field>
        <StepField label="Run" value={step} onChange={(chosen) => setSubject({ dataSet, step: chosen })} />
      </div>
      {shownChecks && (
        <CheckFields
          checks={shownChecks}
          expected={dataSet.expected}
          onChange={(changed) => setSubject({ ...subject, checks: changed })}
        />
      )}
      {shownChecks?.some(({ kind }) => kind === 'judge') && (
        <Fold title="Judge" summary={judgeModel ?? 'The default model'}>
          <ModelField label="The judge’s model" value={judgeModel} onChange={setJudgeModel} />
        </Fold>
      )}
      <ToolFields tools={estimate.data?.tools ?? []} value={tools} onChange={setTools} />
      {estimate.isPending && <Loading label="Estimating the cost…" />}
      {estimate.data && (
        <div role="status" aria-busy={estimate.isPlaceholderData} className="aria-busy:opacity-60">
          <EstimateNote {...estimate.data} />
        </div>
      )}
    </FormDialog>
  );
}
