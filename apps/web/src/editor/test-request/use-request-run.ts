import type { JsonObject } from '@signalbox/conditions';
import { CannotRunError, type CompiledFlow, calledFlowNames, compileFlow } from '@signalbox/engine';
import type { Flow, Variables } from '@signalbox/graph';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { calledFlowsOf } from '../../api/called-flows.ts';
import { useVariables, valuesOf } from '../../api/variables.ts';
import { runCode } from '../../flow-ui/runs/run-code.ts';
import { testRequestStore } from '../../flow-ui/runs/test-request.ts';
import type { Trace } from '../../flow-ui/runs/trace.ts';
import { useLighting } from '../../flow-ui/scene/lighting.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { requestLighting, tryRequest, tryWithCode } from './try-request.ts';

/** A Delegate's policy may be published again, in another tab or by someone else. */
const LOOK_AGAIN_MS = 3000;

const STALE_AFTER_MS = 200;
const NOT_YET: RequestRun = {};

const asMap = (flows: Record<string, Flow>): Map<string, Flow> => new Map(Object.entries(flows));

interface RequestRun {
  trace?: Trace;
  refusal?: string;
}

/** Runs the request after every change to it or the flow, and shows the run on the canvas and in open conditions. */
export function useRequestRun(request: JsonObject): RequestRun {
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
  const variables = useVariables();
  const env = useMemo(() => valuesOf(variables), [variables]);
  const isLoading = names.length > 0 && !called;
  const tried = useMemo((): RequestRun & { withCode?: CompiledFlow } => {
    if (isLoading) return { refusal: error?.message };
    try {
      const compiled = compileFlow(flow, (name) => called?.get(name));
      const trace = tryRequest(compiled, request, env);
      return [...trace.calls.values()].some(({ call }) => call.kind === 'code') ? { withCode: compiled } : { trace };
    } catch (refused) {
      if (refused instanceof CannotRunError) return { refusal: refused.message };
      throw refused;
    }
  }, [flow, called, isLoading, error, request, env]);
  const later = useRunWithCode(tried.withCode, request, env);
  const run = tried.withCode ? later : tried;
  const { trace } = run;
  useLighting(useMemo(() => trace && requestLighting(trace, shape), [trace, shape]));
  useLayoutEffect(() => testRequestStore(session).setState({ trace }), [session, trace]);
  useEffect(() => () => testRequestStore(session).setState({ trace: undefined }), [session]);
  return run;
}

/** The decision before stays for a moment, so that typing doesn't flicker, but not for as long as slow code takes. */
function useRunWithCode(compiled: CompiledFlow | undefined, request: JsonObject, env: Variables): RequestRun {
  const [run, setRun] = useState(NOT_YET);
  useEffect(() => {
    if (!compiled) return setRun(NOT_YET);
    const stopper = new AbortController();
    const { signal } = stopper;
    const staleness = setTimeout(() => setRun(NOT_YET), STALE_AFTER_MS);
    const show = (finished: RequestRun): void => {
      clearTimeout(staleness);
      if (!signal.aborted) setRun(finished);
    };
    tryWithCode(compiled, request, (call, options) => runCode(call, { ...options, signal }), env).then(
      (trace) => show({ trace }),
      (thrown: Error) => show({ refusal: thrown.message }),
    );
    return () => {
      clearTimeout(staleness);
      stopper.abort();
    };
  }, [compiled, request, env]);
  return run;
}
