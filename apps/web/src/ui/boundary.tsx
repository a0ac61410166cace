import { CatchBoundary, type ErrorComponentProps } from '@tanstack/react-router';
import { type ReactNode, Suspense } from 'react';
import { ErrorState, Loading } from './states.tsx';

function Crashed({ error, reset }: ErrorComponentProps): ReactNode {
  return <ErrorState title="This part of the page stopped working. No edit was lost." error={error} onRetry={reset} />;
}

/** Keeps a crash, or the wait for lazy code, within one part of the page. It tries again when `resetKey` changes. */
export function Boundary({ resetKey = '', children }: { resetKey?: string; children: ReactNode }): ReactNode {
  return (
    <CatchBoundary getResetKey={() => resetKey} errorComponent={Crashed}>
      <Suspense fallback={<Loading />}>{children}</Suspense>
    </CatchBoundary>
  );
}
