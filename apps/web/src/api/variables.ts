import type { Variable } from '@signalbox/contracts/variables';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { api } from './client.ts';

export const variablesQuery = queryOptions({
  queryKey: ['variables'],
  queryFn: async () => (await api.get('/variables')).variables,
  staleTime: 5000,
});

const NONE: Variable[] = [];

/** None until they have loaded. The open flow's checks load them, so a field that appears asks for nothing. */
export function useVariables(): Variable[] {
  return useQuery({ ...variablesQuery, enabled: false }).data ?? NONE;
}

export function valuesOf(variables: Variable[]): Record<string, Variable['value']> {
  return Object.fromEntries(variables.map(({ name, value }) => [name, value]));
}
