import type { FlowSummary } from '@signalbox/contracts/flows';
import { useSuspenseQuery } from '@tanstack/react-query';
import { flowQuery } from '../../api/flows.ts';
import { useSessionState } from '../../session/context.ts';

/** What the server says of the open flow. Opening the draft has already fetched it. */
export function useFlowSummary(): FlowSummary {
  return useSuspenseQuery(flowQuery(useSessionState((state) => state.flowId))).data;
}
