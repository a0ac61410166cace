import type { FlowDetail, SlugTaken } from '@signalbox/contracts/flows';
import { decodeText, LIMITS } from '@signalbox/graph';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { Upload } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { api, isApiError } from '../../api/client.ts';
import { flowQuery, flowsQuery } from '../../api/flows.ts';
import { queryClient } from '../../api/query-client.ts';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { toast } from '../../ui/toast.ts';
import { type ExistingChoice, ExistingFlowDialog, type ExistingQuestion } from './existing-flow-dialog.tsx';
import { type Converted, ImportReportDialog } from './import-report.tsx';

type Imported = Converted | { flow: FlowDetail; report?: undefined };

type Ask = (fileName: string, existing: SlugTaken) => Promise<ExistingChoice>;

/** Nothing if the person skips it. */
async function importFlow(file: File, ask: Ask, folderId?: string): Promise<Imported | undefined> {
  if (file.size > LIMITS.fileBytes) throw new Error(`The file is over the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`);
  const { readImport } = await import('./read-import.ts');
  const { text, report } = readImport(decodeText(new Uint8Array(await file.arrayBuffer())));
  const body = { text, fileName: file.name, folderId };
  try {
    return { flow: await api.post('/flows/import', { body: { ...body, ifExists: 'ask' } }), report };
  } catch (error) {
    if (!isApiError(error, 'slug-taken')) throw error;
    const existing = error.details as SlugTaken;
    const ifExists = await ask(file.name, existing);
    if (!ifExists) return undefined;
    const flow = await api.post('/flows/import', { body: { ...body, ifExists, revision: existing.revision } });
    await queryClient.invalidateQueries({ queryKey: flowQuery(flow.id).queryKey });
    return { flow, report };
  }
}

/** One bad file doesn't keep out the others. Gives the flows that came in. */
async function importAll(files: File[], ask: Ask, folderId?: string): Promise<Imported[]> {
  const imported: Imported[] = [];
  for (const file of files) {
    try {
      const one = await importFlow(file, ask, folderId);
      if (one) imported.push(one);
    } catch (error) {
      toast.error(`${file.name} was not imported`, {
        description: (error as Error).message,
        duration: 20_000,
        closeButton: true,
      });
    }
  }
  return imported;
}

export function ImportButton({ folderId }: { folderId?: string }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const navigate = useNavigate();
  const open = (flowId: string): Promise<void> => navigate({ to: '/flows/$flowId', params: { flowId } });
  const [question, setQuestion] = useState<ExistingQuestion>();
  const ask: Ask = (fileName, existing) =>
    new Promise<ExistingChoice>((answer) => setQuestion({ fileName, existing, answer })).finally(() =>
      setQuestion(undefined),
    );
  const importing = useMutation({
    mutationFn: (files: File[]) => importAll(files, ask, folderId),
    onSuccess: ([first], files) =>
      first && !first.report && files.length === 1 ? open(first.flow.id) : queryClient.invalidateQueries(flowsQuery),
  });
  const converted = importing.data?.filter((each) => each.report !== undefined) ?? [];
  return (
    <>
      <CommandButton icon={Upload} busy={importing.isPending} onClick={() => picker.current?.click()}>
        Import
      </CommandButton>
      <input
        ref={picker}
        hidden
        multiple
        type="file"
        accept=".json,.yaml,.yml"
        onChange={({ target }) => {
          importing.mutate([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      {question && <ExistingFlowDialog {...question} />}
      {converted.length > 0 && <ImportReportDialog apps={converted} onOpen={open} onClose={importing.reset} />}
    </>
  );
}
