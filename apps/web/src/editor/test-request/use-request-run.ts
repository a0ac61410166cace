import type { JsonObject } from '@signalbox/conditions';
import { CannotRunError, calledFlowNames, compileFlow } from '@signalbox/engine';
import type { Flow } from '@signalbox/graph';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useLayoutEffect, useMemo } from 'react';
import { calledFlowsOf } from '../../api/called-flows.ts';
import { testRequestStore } from '../../flow-ui/runs/test-request.ts';
import type { Trace } from '../../flow-ui/runs/trace.ts';
import { useLighting } from '../../flow-ui/scene/lighting.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { requestLighting, tryRequest } from './try-request.ts';

/** A Delegate's policy may be published again, in another tab or by someone else. */
const LOOK_AGAIN_MS = 3000;

const asMap = (flows: Record<string, Flow>): Map<string, Flow> => new Map(Object.entries(flows));

/** Runs the request after every change to it or the flow, and shows the run on the canvas and in open conditions. */
export function useRequestRun(request: JsonObject): { trace?: Trace; refusal?: string } {
  const session = useSession();
  const flow = useSessionState((state) => state.flow);
  const shape = useSessionState((state) => state.shape);
  const names = calledFlowNames(flow);
  const { data: called, error } = useQuery({
    queryKey: ['delegates', names],
    // As plain data, so that a look which finds no change gives the same object and runs nothing again.
    queryFn: async () => Object.fromEntries(await calledFlowsOf(flow, 0)),
    select: asMap,
    refetchInterval: LOOK_AGAIN_MS,
    enabled: names.length > 0,
  });
  const isLoading = names.length > 0 && !called;
  const run = useMemo(() => {
    if (isLoading) return { refusal: error?.message };
    try {
      return {
        trace: tryRequest(
          compileFlow(flow, (name) => called?.get(name)),
          request,
        ),
      };
    } catch (refused) {
      if (refused instanceof CannotRunError) return { refusal: refused.message };
      throw refused;
    }
  }, [flow, called, isLoading, error, request]);
  const { trace } = run;
  useLighting(useMemo(() => trace && requestLighting(trace, shape), [trace, shape]));
  useLayoutEffect(() => testRequestStore(session).setState({ trace }), [session, trace]);
  useEffect(() => () => testRequestStore(session).setState({ trace: undefined }), [session]);
  return run;
}
