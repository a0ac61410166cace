import { type Flow, flowCalledBy, isTrigger, stepName } from '@signalbox/graph';
import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { calledFlowsOf } from '../../api/called-flows.ts';
import { useSessionState } from '../../session/context.ts';
import type { Choice } from './id-list.tsx';

/** The steps of the published flows that this one calls, under the ids that a guarantee knows them by. */
export function useCalledSteps(): Choice[] {
  const flow = useSessionState((state) => state.flow);
  const { data } = useQuery({
    queryKey: ['called-steps', flow.steps.flatMap((step) => flowCalledBy(step) || [])],
    queryFn: () => calledFlowsOf(flow),
  });
  return useMemo(() => (data ? stepsCalledBy(flow, data) : []), [flow, data]);
}

function stepsCalledBy({ steps }: Flow, called: Map<string, Flow>): Choice[] {
  return steps.flatMap((caller) =>
    (called.get(flowCalledBy(caller) ?? '')?.steps ?? [])
      .filter((step) => !isTrigger(step))
      .map((step) => ({ value: `${caller.id}/${step.id}`, label: `${stepName(caller)} / ${stepName(step)}` })),
  );
}
