import { type ReactNode, Suspense } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { isMissingCode, messageOf } from './error-message.ts';

/** Keeps a crash to the pane that it happened in. The flow lives in the store, so no edit goes with it. */
export function PaneBoundary({ name, children }: { name: string; children: ReactNode }): ReactNode {
  const crashed = ({ error, resetErrorBoundary }: FallbackProps): ReactNode => (
    <div role="alert" className="bg-surface p-4">
      <p className="font-medium">{name} stopped working. Your edits are safe.</p>
      <p className="my-1 break-words text-muted text-xs">{messageOf(error)}</p>
      <div className="flex gap-3">
        {!isMissingCode(error) && (
          <button type="button" className="link" onClick={resetErrorBoundary}>
            Try again
          </button>
        )}
        <button type="button" className="link" onClick={() => location.reload()}>
          Reload the page
        </button>
      </div>
    </div>
  );
  return (
    <ErrorBoundary fallbackRender={crashed}>
      <Suspense
        fallback={
          <p role="status" className="sr-only">
            Loading
          </p>
        }
      >
        {children}
      </Suspense>
    </ErrorBoundary>
  );
}
