import { queryOptions } from '@tanstack/react-query';
import { api } from './client.ts';

export const peopleQuery = queryOptions({ queryKey: ['people'], queryFn: () => api.get('/people') });

export const invitationsQuery = queryOptions({
  queryKey: ['invitations'],
  queryFn: () => api.get('/invitations'),
});
