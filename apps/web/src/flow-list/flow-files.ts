import type { FlowDetail } from '@signalbox/contracts/flows';
import { type FileFormat, type Flow, LIMITS, slugOf, writeFlow } from '@signalbox/graph';
import { api } from '../api/client.ts';
import { download } from '../ui/download.ts';

export function exportFlow(flow: Flow, format: FileFormat, slug = slugOf(flow.name, 'flow')): void {
  download(`${slug}.${format}`, writeFlow(flow, format));
}

export async function importFlow(file: File): Promise<FlowDetail> {
  if (file.size > LIMITS.fileBytes) throw new Error(`The file is over the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`);
  return api.post('/flows/import', { text: await file.text(), fileName: file.name });
}
