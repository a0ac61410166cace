import { counted } from '@signalbox/conditions';
import type { UseQueryResult } from '@tanstack/react-query';
import { CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Suite } from '../../editor/tests/run-suite.ts';
import { TestFailure } from '../../editor/tests/test-failure.tsx';
import type { Names } from '../../flow-ui/feed/names.ts';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { AllClear } from './all-clear.tsx';

interface TestsSectionProps {
  suite: UseQueryResult<Suite>;
  names: Names;
  onSelect: (id: string) => void;
}

export function TestsSection({ suite, names, onSelect }: TestsSectionProps): ReactNode {
  return (
    <Section title="Tests">
      <Loaded query={suite}>
        {({ results }) => {
          if (results.length === 0)
            return <p className="text-muted">This version has no tests. The editor’s Tests tab can generate some.</p>;
          const failing = [...results.entries()].filter(([, { passed }]) => !passed);
          const summary = `${results.length - failing.length} of ${counted(results.length, 'test')} passed.`;
          if (failing.length === 0) return <AllClear>{summary}</AllClear>;
          return (
            <>
              <p className="text-muted">{summary}</p>
              <ul aria-label="Failing tests" className="flex flex-col gap-2">
                {failing.map(([place, result]) => (
                  <li key={place} className="grid grid-cols-[auto_1fr] gap-x-2">
                    <CircleX aria-hidden size={14} className="row-span-2 mt-0.75 text-failed" />
                    <p className="wrap-anywhere font-medium">{result.name}</p>
                    <TestFailure result={result} names={names} onSelect={onSelect} />
                  </li>
                ))}
              </ul>
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}
