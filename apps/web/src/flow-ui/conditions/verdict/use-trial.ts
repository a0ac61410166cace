import { printPath, type Read, type Scope } from '@signalbox/conditions';
import { useMemo } from 'react';
import { useVariables, valuesOf } from '../../../api/variables.ts';
import { useSession, useSessionState, useSessionStore } from '../../../session/context.ts';
import { sessionStore } from '../../../session/session-store.ts';
import { type FieldAddress, readPointAt } from '../../problems/field-address.ts';
import { runsSeenStore } from '../../runs/latest-run.ts';
import { testRequestStore } from '../../runs/test-request.ts';
import { useRunData, useValuesAt } from '../../step-data/use-run-data.ts';
import { scopeAt } from '../../step-data/values-at.ts';
import { EMPTY_SCOPE, type Sample, samplesFor, withSamples } from './samples.ts';

/** The values that a condition or formula is tried with while it is edited. */
export interface Trial {
  /** `data` is any other run, or pins and steps run alone. */
  basis: 'request' | 'preview' | 'data' | 'samples' | 'nothing';
  /** Whether the run behind it came as far as the condition. */
  reached: boolean;
  scope: Scope;
  setSample(sample: Sample): void;
  clearSamples(): void;
}

/** All conditions share the samples. They lie over one run, and end with it. */
const samplesStore = sessionStore<{ over?: unknown; byPath: ReadonlyMap<string, Sample> }>(() => ({
  byPath: new Map(),
}));

export function useTrial(address: FieldAddress, reads: Read[]): Trial {
  const session = useSession();
  const flow = useSessionState((state) => state.flow);
  const shape = useSessionState((state) => state.shape);
  const request = useSessionStore(testRequestStore, (state) => state.trace);
  const preview = useRunData().trace;
  const isChosen = useSessionStore(runsSeenStore, ({ chosen }) => chosen !== undefined);
  const seen = useValuesAt(address);
  const variables = useVariables();
  const trace = request ?? preview;
  const over = trace?.start;
  const samples = useSessionStore(samplesStore, (state) => (state.over === over ? state.byPath : undefined));
  const {
    id,
    place: [side = ''],
  } = address;

  return useMemo(() => {
    const readPoint = readPointAt(flow, shape, { id, place: [side] });
    const isKnown = seen.reached || seen.work.length > 0;
    const met = request ? readPoint && scopeAt(request, shape, readPoint) : isKnown ? seen.scope : undefined;
    const isPlain = seen.reached && !isChosen && seen.work.every(({ origin }) => origin === 'run');
    const known = met ?? { ...EMPTY_SCOPE, input: trace?.start?.input };
    // The run has only the variables that the flow read then.
    const scope = { ...known, env: { ...valuesOf(variables), ...trace?.start?.env } };
    const used = request ? [] : samplesFor(reads, [...(samples?.values() ?? [])]);
    const fromRun = request ? 'request' : isPlain ? 'preview' : met ? 'data' : 'nothing';
    return {
      basis: used.length > 0 ? 'samples' : fromRun,
      reached: met !== undefined,
      scope: { ...(used.length > 0 ? withSamples(scope, used) : scope), now: scope.now ?? Date.now() },
      setSample: (sample) =>
        samplesStore(session).setState({ over, byPath: new Map(samples).set(printPath(sample.path), sample) }),
      clearSamples: () => samplesStore(session).setState({ byPath: new Map() }),
    };
  }, [session, flow, shape, id, side, trace, request, seen, isChosen, over, samples, reads, variables]);
}
