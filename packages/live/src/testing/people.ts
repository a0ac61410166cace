import type { Flow } from '@signalbox/graph';
import { FlowDocument } from '../document/flow-document.ts';
import { LiveFlow } from '../live-flow.ts';

/** A copy of the flow whose place among the others, where two write one field, is fixed by `number`. */
export function personWith(flow: Flow, number: number): LiveFlow {
  const live = new LiveFlow();
  const document = new FlowDocument(FlowDocument.seed(flow));
  document.tree.doc.clientID = number;
  live.reset(document);
  return live;
}

/** Gives each of them the others' edits. */
export function meet(...people: LiveFlow[]): void {
  for (const from of people) {
    for (const to of people) if (to !== from) to.receive(from.document.encode(to.document.summary()));
  }
}
