import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { loadToasts, useToasts } from './toast.ts';

const Toaster = lazy(async () => ({ default: (await import('./toaster.tsx')).Toaster }));

/** It is fetched unasked, as the first toast may be the one that says that the server is down. */
const FETCH_AFTER_MS = 1_000;

export function ToastHost(): ReactNode {
  const isWanted = useToasts((toasts) => toasts.isWanted);
  useEffect(() => {
    const timer = setTimeout(loadToasts, FETCH_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <ErrorBoundary fallback={null}>
      <Suspense>{isWanted && <Toaster />}</Suspense>
    </ErrorBoundary>
  );
}
