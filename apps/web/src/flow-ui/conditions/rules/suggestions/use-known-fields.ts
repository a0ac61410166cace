import type { RuleGroup } from '@signalbox/conditions';
import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { gatewayAgentsQuery, recentRequestsQuery } from '../../../../api/gateway.ts';
import { catalogueQuery } from '../../../../api/tools.ts';
import { useSessionStore } from '../../../../session/context.ts';
import { testRequestStore } from '../../../runs/test-request.ts';
import type { Readable } from '../../values/readables.ts';
import { type KnownField, knownFields, type Sighting } from './known-fields.ts';
import { gatheredSightings, registeredSightings, sightingsInRequest, toolsRequiredBy } from './request-fields.ts';

/** What the server knows of requests. Suggestions are a convenience, so a source that can't be read is left out. */
export function useRequestSightings(enabled: boolean, tools?: unknown[]): Sighting[] {
  const catalogue = useQuery({ ...catalogueQuery, enabled }).data;
  const agents = useQuery({ ...gatewayAgentsQuery, enabled }).data;
  const recent = useQuery({ ...recentRequestsQuery, enabled }).data;
  const named = tools && JSON.stringify(tools);
  return useMemo(() => {
    if (!enabled) return [];
    const sources = { catalogue, agents, traffic: recent?.map(({ input }) => input) };
    return [...registeredSightings(sources), ...gatheredSightings(sources, named && JSON.parse(named))];
  }, [enabled, catalogue, agents, recent, named]);
}

export function useKnownFields(rules: RuleGroup, readables: Readable[], inPolicy: boolean): Map<string, KnownField> {
  const ofRequests = useRequestSightings(inPolicy, toolsRequiredBy({ rules }));
  const sample = useSessionStore(testRequestStore, (state) => state.trace?.start?.input);
  return useMemo(() => {
    // In a policy `previous` is mostly the request again, under a name that means less.
    const offered = readables.filter(
      ({ path }) =>
        path.root === 'stm' || path.root === 'env' || (path.root === 'input' ? path.keys.length > 0 : !inPolicy),
    );
    return knownFields([...ofRequests, ...sightingsInRequest(sample ?? {}, 'sample'), ...offered.map(sightingOf)]);
  }, [ofRequests, sample, readables, inPolicy]);
}

export function sightingOf({ path, source, type, seenType, markers = [], options = [] }: Readable): Sighting {
  return {
    path,
    origin: source,
    kind: type ?? seenType,
    declared: !seenType,
    values: [...markers, ...options].map((value) => ({ value })),
  };
}
