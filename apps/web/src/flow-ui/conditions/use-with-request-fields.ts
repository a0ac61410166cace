import type { ValueCheck } from '@signalbox/conditions';
import { isPolicy } from '@signalbox/graph';
import { useMemo } from 'react';
import { useSessionState } from '../../session/context.ts';
import { knownFields } from './rules/suggestions/known-fields.ts';
import { toolsRequiredBy } from './rules/suggestions/request-fields.ts';
import { useRequestSightings } from './rules/suggestions/use-known-fields.ts';
import type { Readable } from './values/readables.ts';

/** In a policy, adds the fields that requests are known to have. */
export function useWithRequestFields(readables: Readable[], check: ValueCheck): Readable[] {
  const sightings = useRequestSightings(
    useSessionState(({ flow }) => isPolicy(flow)),
    toolsRequiredBy(check),
  );
  const ofRequests = useMemo(
    () =>
      [...knownFields(sightings)].map(
        ([text, { path, kind, origins, values }]): Readable => ({
          path,
          text,
          type: kind === 'null' ? undefined : kind,
          source: [...origins].join(', '),
          likely: values.flatMap(({ value }) => (typeof value === 'object' ? [] : value)),
        }),
      ),
    [sightings],
  );
  return useMemo(() => {
    const declared = new Set(readables.map(({ text }) => text));
    return [...readables, ...ofRequests.filter(({ text }) => !declared.has(text))];
  }, [readables, ofRequests]);
}
