import type { ReactNode } from 'react';
import { LineRow } from '../feed/line-row.tsx';
import { type Names, withNames } from '../feed/names.ts';
import type { CheckedTest } from './run-suite.ts';

interface TestFailureProps {
  result: CheckedTest;
  names: Names;
  onSelect: (id: string) => void;
}

/** What a test expected, and the decision at which its run left that path. */
export function TestFailure({ result: { failures, leftPathAt }, names, onSelect }: TestFailureProps): ReactNode {
  return (
    <div className="flex min-w-0 flex-col gap-0.5 text-muted">
      {failures.map((failure) => (
        <p key={failure} className="wrap-anywhere">
          {failure.startsWith('stm.') ? failure : withNames(failure, names)}
        </p>
      ))}
      {leftPathAt && (
        <div className="-mx-2">
          <LineRow
            line={{
              kind: leftPathAt.verdict,
              title: `Left the path at ${names.of(leftPathAt.id)}`,
              text: leftPathAt.reason,
            }}
            onSelect={() => onSelect(names.placeOf(leftPathAt.id) ?? leftPathAt.id)}
          />
        </div>
      )}
    </div>
  );
}
