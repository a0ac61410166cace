import { queryOptions } from '@tanstack/react-query';
import { api } from './client.ts';

export const keysQuery = queryOptions({ queryKey: ['api-keys'], queryFn: () => api.get('/keys') });
