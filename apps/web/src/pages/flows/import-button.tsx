import type { FlowDetail } from '@signalbox/contracts/flows';
import { decodeText, LIMITS } from '@signalbox/graph';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { Upload } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { api } from '../../api/client.ts';
import { flowsQuery } from '../../api/flows.ts';
import { queryClient } from '../../api/query-client.ts';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { toast } from '../../ui/toast.ts';

async function importFlow(file: File): Promise<FlowDetail> {
  if (file.size > LIMITS.fileBytes) throw new Error(`The file is over the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  return api.post('/flows/import', { body: { text, fileName: file.name } });
}

/** One bad file doesn't keep out the others. Gives the ids of the flows that came in. */
async function importAll(files: File[]): Promise<string[]> {
  const ids: string[] = [];
  for (const file of files) {
    try {
      ids.push((await importFlow(file)).id);
    } catch (error) {
      toast.error(`${file.name} was not imported`, {
        description: (error as Error).message,
        duration: 20_000,
        closeButton: true,
      });
    }
  }
  return ids;
}

export function ImportButton(): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const navigate = useNavigate();
  const importing = useMutation({
    mutationFn: importAll,
    onSuccess: ([flowId], files) =>
      flowId && files.length === 1
        ? navigate({ to: '/flows/$flowId', params: { flowId } })
        : queryClient.invalidateQueries(flowsQuery),
  });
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
    </>
  );
}
