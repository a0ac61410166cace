import { queryOptions } from '@tanstack/react-query';
import { api } from './client.ts';

export const signInOptionsQuery = queryOptions({ queryKey: ['sign-in'], queryFn: () => api.get('/sign-in') });

export const signInMethodsQuery = queryOptions({
  queryKey: ['sign-in-methods'],
  queryFn: () => api.get('/session/methods'),
});

export const twoStepPeopleQuery = queryOptions({
  queryKey: ['two-step-people'],
  queryFn: () => api.get('/people/two-step'),
});
