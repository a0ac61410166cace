import { printPath, readsOf, type Scope, type ValueCheck } from '@signalbox/conditions';
import { useMemo } from 'react';
import { create } from 'zustand';
import { useEditor } from '../../../session/store.ts';
import { scopeAt } from '../../feed/scope-at.ts';
import { readPointAt, type Site } from '../../problems/site.ts';
import { useLatestTrace } from '../../runs/latest-run.ts';
import { useTestRequest } from '../../runs/test-request.ts';
import { EMPTY_SCOPE, type Sample, samplesFor, withSamples } from './samples.ts';

/** The values that a condition is tried with while it is edited. */
export interface Trial {
  basis: 'request' | 'preview' | 'samples' | 'nothing';
  /** Whether the run behind it came as far as the condition. */
  reached: boolean;
  scope: Scope;
  setSample(sample: Sample): void;
  clearSamples(): void;
}

/** All conditions share the samples. They lie over one run, or one flow, and end with it. */
const useSamples = create<{ over?: unknown; byPath: ReadonlyMap<string, Sample> }>(() => ({ byPath: new Map() }));

export function useTrial(site: Site, check: ValueCheck): Trial {
  const flowId = useEditor((state) => state.flowId);
  const flow = useEditor((state) => state.flow);
  const shape = useEditor((state) => state.shape);
  const request = useTestRequest((state) => state.trace);
  const preview = useLatestTrace();
  const trace = request ?? preview;
  const over = trace?.start ?? flowId;
  const samples = useSamples((state) => (state.over === over ? state.byPath : undefined));
  const {
    id,
    place: [side = ''],
  } = site;

  return useMemo(() => {
    const readPoint = readPointAt(flow, shape, { id, place: [side] });
    const met = trace && readPoint && scopeAt(trace, shape, readPoint);
    const scope = met ?? { ...EMPTY_SCOPE, input: trace?.start?.input };
    const used = request ? [] : samplesFor(readsOf(check), [...(samples?.values() ?? [])]);
    const fromRun = request ? 'request' : met ? 'preview' : 'nothing';
    return {
      basis: used.length > 0 ? 'samples' : fromRun,
      reached: met !== undefined,
      scope: used.length > 0 ? withSamples(scope, used) : scope,
      setSample: (sample) =>
        useSamples.setState({ over, byPath: new Map(samples).set(printPath(sample.path), sample) }),
      clearSamples: () => useSamples.setState({ byPath: new Map() }),
    };
  }, [flow, shape, id, side, trace, request, over, samples, check]);
}
