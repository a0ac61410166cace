import { queryClient } from '../../api/query-client.ts';

/** The key of every query on these pages begins with it. */
export const USER_DATA = 'user-data';

export function refreshUserData(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [USER_DATA] });
}
