import { queryClient } from '../../api/query-client.ts';

let isLeaving = false;

/** Forgets all that was loaded for a person. Only loading the page anew reaches every store. Without a path, it stays put. */
export function startAfresh(path?: string): void {
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'session' });
  sessionStorage.clear();
  if (path) location.assign(path);
  else if (!isLeaving) location.reload();
  isLeaving = true;
}
