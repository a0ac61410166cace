import type { UseQueryResult } from '@tanstack/react-query';
import { isApiError } from './client.ts';

type Read<Data> = Pick<UseQueryResult<Data>, 'data' | 'error' | 'refetch'>;

/** A query keeps its data when a later read fails. What has been deleted, as an erased user's chat is, must not stay on screen. */
export function unlessDeleted<Data>({ data, error, refetch }: Read<Data>): Read<Data> {
  return { data: isApiError(error, 'not-found') ? undefined : data, error, refetch };
}
