import type { FlowDetail, FlowSummary } from '@signalbox/contracts/flows';
import { api } from '../../api/client.ts';
import { rememberFlow } from '../../api/flows.ts';
import type { DraftServer } from './draft-sync.ts';

function remembered<Summary extends FlowSummary>(summary: Summary): Summary {
  rememberFlow(summary);
  return summary;
}

/** A tester may write a draft's tests and nothing else of it. */
export function draftServer(flowId: string, testsOnly: boolean): DraftServer {
  const path = `/flows/${flowId}`;
  return {
    read: () => api.get<FlowDetail>(path).then(remembered),
    write: (document, revision) =>
      (testsOnly
        ? api.put<FlowSummary>(`${path}/tests`, { tests: document.tests ?? [], revision })
        : api.put<FlowSummary>(`${path}/draft`, { document, revision })
      ).then(remembered),
    partOf: (flow) => (testsOnly ? (flow.tests ?? []) : flow),
  };
}
