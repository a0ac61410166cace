import { type FileFormat, type Flow, slugOf } from '@signalbox/graph';
import { download } from '../../ui/download.ts';

/** From the page and not the server, so that it holds edits that the server doesn't. */
export async function exportFlow(flow: Flow, format: FileFormat, slug = slugOf(flow.name, 'flow')): Promise<void> {
  const { writeFlow } = await import('./flow-files.ts');
  download(`${slug}.${format}`, writeFlow(flow, format));
}
