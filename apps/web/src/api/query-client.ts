import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { toastError } from '../ui/toast.ts';
import { ApiError, isApiError } from './client.ts';

/** Has the page ask again who is signed in, and so show the sign-in screen or another role's controls. */
export function recheckSession(): void {
  void queryClient.invalidateQueries({ queryKey: ['session'] });
}

/** Someone's access has changed, which may have hidden or shown a flow. */
export function recheckAccess(): void {
  for (const key of ['session', 'flows', 'tools', 'called-flows', 'reviews', 'handovers']) {
    void queryClient.invalidateQueries({ queryKey: [key] });
  }
}

export function noticeSignOut(error: unknown): void {
  if (isApiError(error, 'signed-out')) recheckSession();
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({
    // No change fails silently: it is a toast, unless the caller handles it or says that it shows the error inline.
    onError: (error, _variables, _result, mutation) => {
      noticeSignOut(error);
      if (!mutation.options.onError && !mutation.meta?.inline) toastError(error);
    },
  }),
  defaultOptions: {
    // The server is often on this very computer, so the browser's idea of being offline doesn't apply.
    queries: {
      networkMode: 'always',
      retry: (failures, error) => failures < 1 && error instanceof ApiError && error.isTemporary,
    },
    mutations: { networkMode: 'always' },
  },
});
