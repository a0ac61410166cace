import type { FlowTest } from '@signalbox/graph';
import { FlaskConical } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useEditorNames } from '../../flow-ui/feed/on-canvas.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { Empty, ErrorState, Loading } from '../../ui/states.tsx';
import { CoverageColumn } from './coverage-column.tsx';
import { runTests, testsOf, useLiveSuite } from './live-suite.ts';
import { TestDialog } from './test-dialog.tsx';
import { TestRow } from './test-row.tsx';

export function TestsTab(): ReactNode {
  const session = useSession();
  const flow = useSessionState((state) => state.flow);
  const { flow: tested, suite, error } = useLiveSuite();
  const names = useEditorNames();
  const [editing, setEditing] = useState<FlowTest>();
  const results = useMemo(
    () => new Map(tested?.tests?.map((test, place) => [test, suite?.results[place]])),
    [tested, suite],
  );
  if (error) return <ErrorState title="The tests could not be run" error={error} onRetry={() => runTests(session)} />;
  if (!suite) return <Loading label="Running the tests…" />;

  const rows = testsOf(flow).map((test, place) => ({ test, place, result: results.get(test) }));
  const failingFirst = rows.toSorted((a, b) => Number(a.result?.passed ?? true) - Number(b.result?.passed ?? true));
  return (
    <div className="flex h-full">
      <CoverageColumn coverage={suite.coverage} names={names} />
      {rows.length === 0 ? (
        <Empty icon={FlaskConical} title="No tests yet" className="py-2">
          Keep any run as a test, or generate some. They run here after each edit, and call no model or tool.
        </Empty>
      ) : (
        <ul aria-label="Tests" aria-busy={tested !== flow} className="relative min-w-0 flex-1 overflow-y-auto">
          {failingFirst.map(({ test, place, result }) => (
            <TestRow key={place} {...{ test, result, names }} stale={tested !== flow} onEdit={() => setEditing(test)} />
          ))}
        </ul>
      )}
      {editing && <TestDialog test={editing} onClose={() => setEditing(undefined)} />}
    </div>
  );
}
