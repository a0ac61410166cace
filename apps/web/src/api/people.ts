import type { Invitations, People } from '@signalbox/contracts/accounts';
import { queryOptions } from '@tanstack/react-query';
import { api } from './client.ts';

export const peopleQuery = queryOptions({ queryKey: ['people'], queryFn: () => api.get<People>('/people') });

export const invitationsQuery = queryOptions({
  queryKey: ['invitations'],
  queryFn: () => api.get<Invitations>('/invitations'),
});
