import type { ReactNode } from 'react';
import { type Names, withNames } from '../../flow-ui/feed/names.ts';
import type { CheckedTest } from './run-suite.ts';

interface TestFailureProps {
  result: CheckedTest;
  names: Names;
  onSelect: (id: string) => void;
}

/** What a test expected, and the decision at which its run left that path. */
export function TestFailure({
  result: { failures, leftPathAt, unanswered },
  names,
  onSelect,
}: TestFailureProps): ReactNode {
  return (
    <div className="flex min-w-0 flex-col gap-0.5 text-muted">
      {failures.map((failure) => (
        <p key={failure} className="wrap-anywhere">
          {failure.startsWith('stm.') ? failure : withNames(failure, names)}
        </p>
      ))}
      {unanswered.length > 0 && (
        <p className="wrap-anywhere text-ink">
          The script has no reply for {unanswered.map((id) => `“${names.of(id)}” (${id})`).join(', ')}. Edit the test to
          add one, or keep a new run as a test.
        </p>
      )}
      {leftPathAt && (
        <p className="wrap-anywhere text-ink">
          Left the path at{' '}
          <button
            type="button"
            className="link"
            onClick={() => onSelect(names.placeOf(leftPathAt.id) ?? leftPathAt.id)}
          >
            {names.of(leftPathAt.id)}
          </button>
          , which was {leftPathAt.verdict}: {leftPathAt.reason}
        </p>
      )}
    </div>
  );
}
