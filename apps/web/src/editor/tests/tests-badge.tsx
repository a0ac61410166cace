import type { ReactNode } from 'react';
import { useSessionState } from '../../session/context.ts';
import { Badge } from '../../ui/badge.tsx';
import { testsOf, useLiveSuite, useTestsAfterEachEdit } from './live-suite.ts';

/** On the Tests tab's label, so the tests run whether or not the tab is open. */
export function TestsBadge(): ReactNode {
  useTestsAfterEachEdit();
  const hasTests = useSessionState(({ flow }) => testsOf(flow).length > 0);
  const results = useLiveSuite().suite?.results;
  if (!hasTests || !results?.length) return null;
  const failing = results.filter(({ passed }) => !passed).length;
  return failing > 0 ? (
    <Badge tone="failed">{failing} failing</Badge>
  ) : (
    <Badge tone="passed">{results.length} passing</Badge>
  );
}
