import type { Catalogue } from '@signalbox/contracts/tools';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../api/client.ts';

export const catalogueQuery = queryOptions({ queryKey: ['tools'], queryFn: () => api.get<Catalogue>('/tools') });
