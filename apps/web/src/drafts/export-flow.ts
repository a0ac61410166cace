import { type FileFormat, type Flow, slugOf, writeFlow } from '@signalbox/graph';
import { download } from '../ui/download.ts';

/** From the page and not the server, so that it holds edits that the server doesn't. */
export function exportFlow(flow: Flow, format: FileFormat, slug = slugOf(flow.name, 'flow')): void {
  download(`${slug}.${format}`, writeFlow(flow, format));
}
