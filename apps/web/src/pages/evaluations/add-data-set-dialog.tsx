import type { DataSetFromRuns } from '@signalbox/contracts/evaluations';
import { EVALUATION_LIMITS } from '@signalbox/engine/evaluations';
import { sizeInWords } from '@signalbox/graph';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { reloadEvaluations } from '../../api/evaluations.ts';
import { useSession } from '../../session/context.ts';
import { whenSaved } from '../../session/sync/sync-store.ts';
import { Segmented } from '../../ui/choices.tsx';
import { Field } from '../../ui/field.tsx';
import { Fold } from '../../ui/fold.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { Select } from '../../ui/select.tsx';
import { toast } from '../../ui/toast.ts';
import { StepField } from './step-field.tsx';

const SOURCES = [
  { value: 'file', label: 'From a file' },
  { value: 'runs', label: 'From runs and chats' },
] as const;

const RUNS = [
  {
    value: 'real',
    label: 'Real runs',
    filter: {},
    hint: 'Each row expects the path and the choices of its run, and keeps what the tools answered.',
  },
  {
    value: 'good',
    label: 'Replies rated good',
    filter: { rating: 'good' },
    hint: 'Each row is a chat up to such a reply, which a judge compares new ones with.',
  },
  {
    value: 'bad',
    label: 'Replies rated bad',
    filter: { rating: 'bad' },
    hint: 'Each row is a chat up to such a reply. It expects nothing, so a judge is asked about the new one.',
  },
  {
    value: 'previews',
    label: 'Previews with real models',
    filter: { source: 'preview' },
    hint: 'Each row expects the path and the choices of its preview, and keeps what the tools answered.',
  },
] as const satisfies { value: string; label: string; filter: DataSetFromRuns['filter']; hint: string }[];

interface Values {
  file: File;
  sheet: string;
  name: string;
  limit: string;
}

interface AddDataSetProps {
  flowId: string;
  /** The one that is to be evaluated, if not the draft. */
  version?: number;
  onClose: () => void;
}

export function AddDataSetDialog({ flowId, version, onClose }: AddDataSetProps): ReactNode {
  const session = useSession();
  const navigate = useNavigate();
  const [source, setSource] = useState<(typeof SOURCES)[number]['value']>('file');
  const [runs, setRuns] = useState<(typeof RUNS)[number]>(RUNS[0]);
  const [step, setStep] = useState<string>();
  const params = { id: flowId };
  const adding = useMutation({
    meta: { inline: true },
    async mutationFn({ file, sheet, name, limit }: Values) {
      if (source === 'runs') {
        const body = { name: name.trim() || runs.label, filter: runs.filter, limit: Number(limit) };
        return api.post('/flows/:id/data-sets/from-runs', { params, body });
      }
      if (file.size > EVALUATION_LIMITS.fileBytes)
        throw new Error(`${file.name} is over the limit of ${sizeInWords(EVALUATION_LIMITS.fileBytes)}.`);
      // Its columns are matched with the stored draft.
      await whenSaved(session);
      const query = { name: file.name, step, sheet: sheet.trim() || undefined };
      return api.post('/flows/:id/data-sets', { params, query, file });
    },
    async onSuccess({ id: dataSetId, leftOut }) {
      if (leftOut) toast(leftOut);
      await reloadEvaluations(flowId);
      await navigate({
        to: '/flows/$flowId/evaluations/data/$dataSetId',
        params: { flowId, dataSetId },
        search: { version },
      });
    },
  });
  return (
    <FormDialog<Values>
      title="Add a data set"
      action="Add"
      busy={adding.isPending}
      error={adding.error?.message}
      onSubmit={adding.mutate}
      onClose={onClose}
    >
      <Segmented
        label="Source"
        value={source}
        options={SOURCES}
        onChange={(chosen) => {
          setSource(chosen);
          adding.reset();
        }}
      />
      {source === 'file' && (
        <>
          <Field
            label="File"
            hint="CSV, XLSX or JSON Lines, with a row for each example. Name its columns after the flow’s inputs, and after what you expect it to give."
          >
            <Input
              required
              type="file"
              name="file"
              accept=".csv,.tsv,.txt,.xlsx,.jsonl,.ndjson,.json"
              className="h-auto p-1 file:mr-2 file:rounded file:bg-hover file:px-2 file:py-0.5 file:font-medium"
            />
          </Field>
          <Fold title="More">
            <StepField label="Its rows are for" value={step} onChange={setStep} />
            <Field label="Sheet" hint="Of a workbook. By default the first.">
              <Input name="sheet" />
            </Field>
          </Fold>
        </>
      )}
      {source === 'runs' && (
        <>
          <Field label="Take" hint={runs.hint}>
            <Select
              value={runs.value}
              options={RUNS}
              onChange={(chosen) => setRuns(RUNS.find(({ value }) => value === chosen) ?? runs)}
            />
          </Field>
          <div className="grid grid-cols-[7rem_1fr] gap-3">
            <Field label="The latest">
              <Input required type="number" name="limit" min={1} max={EVALUATION_LIMITS.rows} defaultValue={50} />
            </Field>
            <Field label="Name">
              <Input name="name" maxLength={200} placeholder={runs.label} />
            </Field>
          </div>
        </>
      )}
    </FormDialog>
  );
}
