import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { catalogueQuery } from '../../api/tools.ts';
import { useSession, useSessionState } from '../context.ts';

/** Checks the open flow's Actions against the server's tools, and again whenever those change. */
export function useToolChecks(): void {
  const session = useSession();
  const isChecking = useSessionState(({ findProblems }) => findProblems !== undefined);
  const { data: tools } = useQuery({ ...catalogueQuery, enabled: isChecking });
  useEffect(() => {
    if (!isChecking || !tools) return;
    // It has loaded by now. Importing it above would put the rules in the first picture's way.
    void import('./find-problems.ts').then(({ problemFinder }) =>
      session.startChecking(problemFinder({ ...tools, flowId: session.state.flowId })),
    );
  }, [session, isChecking, tools]);
}
