import type { FlowSummary } from '@signalbox/contracts/flows';
import { api } from '../../api/client.ts';
import { rememberFlow } from '../../api/flows.ts';
import type { DraftServer } from './draft-sync.ts';

function remembered<Summary extends FlowSummary>(summary: Summary): Summary {
  rememberFlow(summary);
  return summary;
}

/** A tester may write a draft's tests and nothing else of it. */
export function draftServer(flowId: string, testsOnly: boolean): DraftServer {
  return {
    read: () => api.get('/flows/:id', { params: { id: flowId } }).then(remembered),
    write: (document, revision) =>
      (testsOnly
        ? api.put('/flows/:id/tests', { params: { id: flowId }, body: { tests: document.tests ?? [], revision } })
        : api.put('/flows/:id/draft', { params: { id: flowId }, body: { document, revision } })
      ).then(remembered),
    partOf: (flow) => (testsOnly ? (flow.tests ?? []) : flow),
  };
}
